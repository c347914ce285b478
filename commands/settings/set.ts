import { answer, command } from '../../src/bot/command.ts';
import type { Context } from '../../src/bot/context.ts';
import { choice, flag, role } from '../../src/bot/options.ts';
import { mustRunScope } from '../../src/bot/permissions.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { type Chosen, channelScope, ROLLS } from '../../src/store/settings.ts';
import type { Card } from '../../src/views/card.ts';
import { bold, type Line } from '../../src/views/text.ts';
import { definedIn, scope } from '../shared/options.ts';

function settingsCard(context: Context): Card {
  const { settings, store, request } = context;
  const scopes: [string, Chosen][] = [
    ['this channel', store.settings.get(channelScope(request.channelId))],
    ['the parent channel', request.parentId ? store.settings.get(channelScope(request.parentId)) : {}],
    [request.serverId ? 'the server' : 'you', store.settings.get(context.place.realm)],
  ];
  const line = (name: string, key: keyof Chosen, value: string): Line => {
    const [origin] = scopes.find(([, chosen]) => chosen[key] !== undefined) ?? [];
    return [bold(name), `: ${value} (${origin ? `set for ${origin}` : 'the default'})`];
  };
  const onOff = (on: boolean | undefined) => (on ? 'on' : 'off');
  return {
    title: 'Settings',
    lines: [
      line('system', 'morale', context.chosenSystem('morale').name),
      line('fear system', 'fear', context.system('fear').name),
      line('rout system', 'rout', context.system('rout').name),
      line('auto-roll', 'autoRoll', onOff(settings.autoRoll)),
      line('pc-morale', 'pcMorale', onOff(settings.pcMorale)),
      line('rolls', 'rolls', settings.rolls ?? 'open'),
      ...(request.serverId ? [line('gm-role', 'gmRole', settings.gmRole?.name ?? 'none')] : []),
    ],
  };
}

export const show = command({
  name: 'show',
  description: 'The settings in force here, and where each was set',
  options: {},
  run: (context) => answer({ cards: [settingsCard(context)], private: true }),
});

export const set = command({
  name: 'set',
  description: 'Change settings for this channel or the server',
  options: {
    'gm-role': role('The role that can change server-wide things. It is always set for the whole server'),
    'no-gm-role': flag('Go back to having no GM role'),
    'auto-roll': flag('Roll the monsters’ checks as soon as they fall due'),
    'pc-morale': flag('Player characters make morale checks too, under heroes-of-battle'),
    rolls: choice('What players see of the GM’s rolls', ROLLS),
    scope,
  },
  run(context, { scope = 'channel', ...options }) {
    const chosen = definedIn({ autoRoll: options['auto-roll'], pcMorale: options['pc-morale'], rolls: options.rolls });
    if (options['no-gm-role'] && options['gm-role']) throw new Refusal('Give either gm-role or no-gm-role, not both.');
    const gmRole = options['no-gm-role'] ? null : options['gm-role'];
    if (Object.keys(chosen).length === 0 && gmRole === undefined)
      throw new Refusal('Give something to set, such as auto-roll:true. /settings show lists them.');
    if (gmRole !== undefined) {
      mustRunScope(context, 'server');
      context.choose('server', { gmRole: gmRole && { id: gmRole.id, name: gmRole.name } });
    }
    if (Object.keys(chosen).length > 0) {
      mustRunScope(context, scope);
      context.choose(scope, chosen);
    }
    context.record('The settings were changed', { secret: true });
    return answer({ cards: [{ ...settingsCard(context), title: 'Settings changed' }], private: true });
  },
});
