// Starts `rulewright lsp`, which does all the work.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rulewright").get("command");
  const options = { documentSelector: [{ language: "rulewright" }] };
  client = new LanguageClient("rulewright", "Rulewright", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
