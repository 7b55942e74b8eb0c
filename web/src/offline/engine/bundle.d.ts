/** Made by build/engine.js. */
declare module 'virtual:engine' {
  const bundle: import('./protocol').Bundle;
  export default bundle;
}
