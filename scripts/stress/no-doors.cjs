/** Loaded before the built program, which then finds that it may listen nowhere. */
require('node:net').Server.prototype.listen = () => {
  throw Object.assign(new Error('The stress run opens no port'), { code: 'EACCES' });
};
