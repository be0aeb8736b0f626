declare function unicodeWidth(text: string): number;
export = unicodeWidth;
