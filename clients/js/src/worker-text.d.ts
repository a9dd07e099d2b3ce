/** Made by build.js: Go's glue, and then worker.js. */
export const workerText: string;
