/** Ink measures every line of every frame. This gives the library's answers, and asks it only beyond Latin text. */
export { textWidth as default } from '../../source/core/width.js';
