// What Node 22.16 added to `node:sqlite`, and @types/node 22.15 lacks.
declare module 'node:sqlite' {
  interface DatabaseSyncOptions {
    timeout?: number;
  }
  interface DatabaseSync {
    readonly isTransaction: boolean;
  }
  interface StatementSync {
    columns(): unknown[];
  }
  function backup(source: DatabaseSync, path: string, options?: { rate?: number }): Promise<number>;
}
