/** Thrown to end the program from however deep inside a flow: the player has quit, or their input has ended. */
export class Quit extends Error {}
