import { loadVoiceFrom } from './voice.ts';

export const loadVoice = loadVoiceFrom.bind(null, import.meta.glob('./messages/*/*.json'));
