/** Gives what `make` gave for the same data before, or else calls it. An editor does the same work again and again. */
export type Recall = <Made>(from: unknown, make: () => Made) => Made;

export const afresh: Recall = (_, make) => make();
