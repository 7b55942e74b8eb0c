import { standalone } from '../api/standalone';
import { engine } from './engine/engine.svelte';
import { installation } from './installation.svelte';

/** Whether the engine's files are at hand. It may still fail to start. */
export const hasEngine = () => standalone || installation.stage === 'ready';

/** Whether to turn to the engine. With no server at all, even one that failed is worth a try. */
export const playsOnDevice = () => standalone || (hasEngine() && engine.stage !== 'failed');
