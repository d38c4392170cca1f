// Starts `instinct lsp` for JSON and YAML files. The server passes over those that are not Instinct's.
const vscode = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

/** @type {LanguageClient | undefined} */
let client;

async function start() {
  const command = vscode.workspace.getConfiguration('instinct').get('path', 'instinct');
  const documentSelector = ['json', 'jsonc', 'yaml'].map((language) => ({ scheme: 'file', language }));
  client = new LanguageClient('instinct', 'Instinct', { command, args: ['lsp'] }, { documentSelector });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage('Instinct could not be started. Put it on the PATH, or give its place in the setting instinct.path.');
  }
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

async function restart() {
  await deactivate();
  await start();
}

/** @param {vscode.ExtensionContext} context */
async function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand('instinct.restart', restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('instinct.path') && restart()),
  );
  await start();
}

module.exports = { activate, deactivate };
