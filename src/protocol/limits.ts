/** How many rooms one request for turns may name. */
export const MOST_TURNS = 20;
