import { actionRoutes } from './actions.ts';
import { browserRoutes } from './browser.ts';
import { campaignRoutes } from './campaigns.ts';
import { fileRoutes } from './files.ts';
import { linkRoutes } from './links.ts';
import { liveRoutes } from './live.ts';
import { pictureRoutes } from './pictures.ts';
import { readingRoutes } from './reading.ts';
import { referenceRoutes } from './reference.ts';
import { transferRoutes } from './transfer.ts';

export const ROUTES = [
  campaignRoutes,
  readingRoutes,
  actionRoutes,
  liveRoutes,
  linkRoutes,
  pictureRoutes,
  fileRoutes,
  transferRoutes,
  browserRoutes,
  referenceRoutes,
];
