/** What the module adds to Foundry: a setting, a token tool, a key, a function for macros and a button on its cards. */

import { attack } from "./attack.js";
import { offerDamage } from "./damage.js";
import { MODULE, reporting } from "./world.js";

// The published types leave this hook out. Its shape is that of version 13's API.
declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getSceneControlButtons: (controls: Record<string, foundry.applications.ui.SceneControls.Control>) => void;
    }
  }
}

const api = { attack: () => reporting(attack) };

Hooks.once("init", () => {
  game.settings.register(MODULE, "server", {
    name: "ESCARMOUCHE.server.name",
    hint: "ESCARMOUCHE.server.hint",
    scope: "world",
    config: true,
    type: String,
    default: "",
  });
  game.keybindings.register(MODULE, "attack", {
    name: "ESCARMOUCHE.attack",
    editable: [],
    onDown: () => {
      void api.attack();
      return true;
    },
  });
  Object.assign(game.modules.get(MODULE), { api });
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens) return;
  tokens.tools[MODULE] = {
    name: MODULE,
    title: "ESCARMOUCHE.attack",
    icon: "fa-solid fa-crosshairs",
    order: Object.keys(tokens.tools).length,
    button: true,
    onChange: api.attack,
  };
});

Hooks.on("renderChatMessageHTML", offerDamage);
