/** Loads `node:sqlite` without its "experimental" warning, which would only alarm a GM. Other warnings still show. */
function loadQuietly() {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule('node:sqlite');
  } finally {
    process.emitWarning = emitWarning;
  }
}

export const { DatabaseSync, backup } = loadQuietly();
