// From how far away a host can be reached, judged by its name or address.

export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127\.[\d.]+|\[?::1?\]?|0\.0\.0\.0|(.+\.)?localhost\.?)$/i.test(host);
}

const PRIVATE_ADDRESS = /^((10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+|\[f[cde].*)$/i;
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/i;

export function isOnHomeNetwork(host: string): boolean {
  return PRIVATE_ADDRESS.test(host) || PRIVATE_NAME.test(host);
}
