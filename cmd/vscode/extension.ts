// Starts `gringo-lite lsp`, and shows what its commands print. All knowledge of the language is the server's.
import { spawn } from "node:child_process";
import * as vscode from "vscode";
import { ExecuteCommandRequest, LanguageClient } from "vscode-languageclient/node";

const PATH_SETTING = "gringo-lite.path";

let client: LanguageClient | undefined;

/** The text of the latest command, as a document that cannot be edited. An output panel would show only its end. */
const result = {
  uri: vscode.Uri.parse("gringo-lite:gringo-lite result"),
  text: "",
  runs: 0,
  changed: new vscode.EventEmitter<vscode.Uri>(),
};

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("gringo-lite", { log: true });
  const files = vscode.workspace.createFileSystemWatcher("**/*.{lp,asp}");
  let started = Promise.resolve();
  const restart = () => (started = started.then(deactivate).then(() => start(log, files)));
  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(result.uri.scheme, {
      onDidChange: result.changed.event,
      provideTextDocumentContent: () => result.text,
    }),
    // The client would register the server's own commands, but only once that runs.
    ...["solve", "explain", "test"].map((verb) =>
      vscode.commands.registerCommand(`gringo-lite.editor.${verb}`, async (file: unknown) => {
        await started;
        if (!client?.isRunning()) await restart();
        await run(`gringo-lite.${verb}`, file);
      }),
    ),
    log,
    files,
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration(PATH_SETTING) && restart()),
  );
  await restart();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
  client = undefined;
}

async function start(log: vscode.LogOutputChannel, files: vscode.FileSystemWatcher): Promise<void> {
  const command = vscode.workspace.getConfiguration().get(PATH_SETTING, "gringo-lite");
  if (!(await hasServer(command))) {
    void askForPath(command);
    return;
  }
  client = new LanguageClient(
    "gringo-lite",
    { command, args: ["lsp"] },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "clingo" })),
      synchronize: { fileEvents: files },
      outputChannel: log,
    },
  );
  await client.start().catch(() => undefined); // the client has told the user why
}

/** Tells a missing or an older program from one that can serve, since the client would only say that it crashed. */
function hasServer(command: string): Promise<boolean> {
  const NO_EDITOR = 1; // the exit code of a server whose input is empty
  return new Promise<boolean>((resolve, reject) => {
    spawn(command, ["lsp"], { stdio: "ignore" })
      .on("error", reject)
      .on("exit", (code) => resolve(code === NO_EDITOR));
  }).catch(() => false);
}

async function askForPath(command: string): Promise<void> {
  const message = `Cannot start "${command} lsp". Put the latest gringo-lite on the PATH, or say where it is.`;
  if (await vscode.window.showErrorMessage(message, "Open the setting")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", PATH_SETTING);
  }
}

/** Runs a command of the server on the file whose button was pressed, or else on the active one. */
async function run(command: string, file: unknown): Promise<void> {
  const uri = file instanceof vscode.Uri ? file : vscode.window.activeTextEditor?.document.uri;
  const server = client;
  if (!uri || !server?.isRunning()) return;
  const request = { command, arguments: [server.code2ProtocolConverter.asUri(uri)] };
  const progress = {
    location: vscode.ProgressLocation.Notification,
    title: "gringo-lite is running",
    cancellable: true,
  };
  const turn = ++result.runs;
  const text: unknown = await vscode.window.withProgress(progress, (_, token) =>
    server.sendRequest(ExecuteCommandRequest.type, request, token),
  );
  if (turn < result.runs) return; // a later command has stopped this one
  result.text = String(text);
  result.changed.fire(result.uri);
  await vscode.window.showTextDocument(result.uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
}
