// Starts `rulewright lsp`, which does all the work.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rulewright").get("command");
  const fileEvents = workspace.createFileSystemWatcher("**/*.{rules,csv,tsv,txt,xlsx,ods}");
  const options = { documentSelector: [{ language: "rulewright" }], synchronize: { fileEvents } };
  client = new LanguageClient("rulewright", "Rulewright", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
