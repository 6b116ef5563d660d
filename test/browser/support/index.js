export { expect } from '@playwright/test';
export { test } from './fixtures.js';
export { inspect } from './inspect.js';
export { button, choose, dialog, entries, entry, openPane, pick, post, recordTraffic } from './moves.js';
