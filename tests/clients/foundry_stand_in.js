// The few parts of Foundry's API that the module calls, written from its published types. It is not Foundry:
// it shows that the module's own pieces work together in a browser, and nothing of how Foundry treats them.
export async function openWorld({ url, language, system, actors }) {
  const words = await (await fetch(`escarmouche/lang/${language}.json`)).json();
  const format = (key, values) => words[key].replace(/{(\w+)}/g, (_, name) => values[name]);
  const hooks = {};
  const settings = new Map();
  const module = {};
  const controls = { tokens: { tools: {} } };

  function add(tag, properties, parent = document.body) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  function change(data, changes) {
    for (const [path, value] of Object.entries(changes)) {
      const steps = path.split(".");
      const last = steps.pop();
      steps.reduce((part, step) => part[step], data)[last] = value;
    }
  }

  class Actor {
    isOwner = true;
    constructor(data, uuid) {
      Object.assign(this, { data, uuid, name: data.name, system: data.system });
    }
    toObject = () => structuredClone(this.data);
    getFlag = (scope, key) => this.data.flags?.[scope]?.[key];
    update = async (changes) => change(this.data, changes);
    updateEmbeddedDocuments = async (_, updates) =>
      updates.forEach((update) =>
        change(
          this.data.items.find(({ _id }) => _id === update._id),
          update,
        ),
      );
  }

  const tokens = actors.map((data, index) => ({
    name: data.name,
    actor: new Actor(data, `Actor.${index}`),
    document: { x: 1400 * index, y: 0, width: 1, height: 1, elevation: 0, name: data.name },
  }));
  const messages = [];
  const render = (message) => hooks.renderChatMessageHTML(message, add("article", { innerHTML: message.content }));
  const notify = (text) => add("aside", { innerHTML: text });

  const wait = ({ content, render, buttons: [ok] }) =>
    new Promise((resolve) => {
      const element = add("form", { innerHTML: content });
      const button = add("button", { type: "button", textContent: format(ok.label) }, element);
      button.onclick = (event) => {
        resolve(ok.callback(event, button));
        element.remove();
      };
      render(new Event("render"), { element });
    });

  Object.assign(window, {
    Actor,
    Hooks: { on: (name, hook) => (hooks[name] = hook), once: (name, hook) => (hooks[name] = hook) },
    ChatMessage: {
      getSpeaker: ({ token }) => ({ alias: token.name }),
      applyRollMode: (message) => Object.assign(message, { whisper: ["referee"] }),
      async create(data) {
        messages.push({ ...JSON.parse(JSON.stringify(data)), id: `message-${messages.length}` });
        render(messages.at(-1));
      },
    },
    canvas: { scene: { grid: { size: 100, distance: 1.5, units: "m" } }, tokens: { controlled: [tokens[0]] } },
    foundry: {
      applications: { api: { DialogV2: { wait } } },
      utils: { fromUuidSync: (uuid) => tokens.find(({ actor }) => actor.uuid === uuid)?.actor },
    },
    game: {
      i18n: { lang: language, format },
      keybindings: { register() {} },
      modules: new Map([["escarmouche", module]]),
      settings: {
        settings,
        register: (scope, key, config) => settings.set(`${scope}.${key}`, url ?? config.default),
        get: (scope, key) => settings.get(`${scope}.${key}`),
      },
      system: { id: system },
      user: { targets: new Set([tokens[1]]) },
    },
    ui: { notifications: { info: notify, warn: notify } },
    world: { tokens, messages, render },
  });

  await import("./escarmouche/main.js");
  hooks.init();
  hooks.getSceneControlButtons(controls);
  for (const { title, onChange } of Object.values(controls.tokens.tools)) {
    add("button", { textContent: format(title), onclick: onChange });
  }
}
