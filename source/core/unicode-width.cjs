// `string-width` builds a segmenter and its emoji tables as it loads, which most runs never need. Only
// `require` can put that off and still answer at once.
module.exports = (text) => require('string-width').default(text);
