import { ApiError, refuseProblems } from './errors.ts';
import { commandProblems } from './limits.ts';
import { APPLICATION_ID, BOT_USER } from './places.ts';

const WEBHOOK = `/api/v10/webhooks/${APPLICATION_ID}/([^/]+)`;

function exchangeOf(discord, token, unknown = 10015) {
  const exchange = discord.exchanges.get(token);
  if (!exchange) throw new ApiError(unknown);
  return exchange;
}

/** By the names that tests use to inject faults. Only routes with `auth` may carry the bot's token. */
export const ROUTES = {
  callback: {
    pattern: /^POST \/api\/v10\/interactions\/\d+\/([^/]+)\/callback$/,
    serve(discord, { body, files, query }, token) {
      const result = exchangeOf(discord, token, 10062).respond(body, files);
      return query.includes('with_response=true') ? result : undefined;
    },
  },
  'follow-up': {
    pattern: new RegExp(`^POST ${WEBHOOK}$`),
    serve: (discord, { body, files }, token) => exchangeOf(discord, token).followUp(body, files),
  },
  'token edit': {
    pattern: new RegExp(`^PATCH ${WEBHOOK}/messages/([^/]+)$`),
    serve: (discord, { body, files }, token, id) => exchangeOf(discord, token).edit(id, body, files),
  },
  'token fetch': {
    pattern: new RegExp(`^GET ${WEBHOOK}/messages/([^/]+)$`),
    serve: (discord, _, token, id) => exchangeOf(discord, token).find(id),
  },
  'channel edit': {
    pattern: /^PATCH \/api\/v10\/channels\/(\d+)\/messages\/(\d+)$/,
    auth: true,
    serve(discord, { body, files }, channelId, id) {
      const channel = discord.channels.get(channelId);
      if (!channel) throw new ApiError(10003);
      if (!channel.hasBot || channel.hidden) throw new ApiError(50001);
      const message = channel.publicMessages.find((message) => message.id === id);
      if (!message) throw new ApiError(10008);
      return message.edit(body, files);
    },
  },
  download: {
    pattern: /^GET \/attachments\/(\d+)$/,
    serve: (discord, _, id) => discord.attachments.get(id),
  },
  gateway: {
    pattern: /^GET \/api\/v10\/gateway\/bot$/,
    auth: true,
    serve: ({ gateway, shards }) => ({
      url: gateway.url,
      shards,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
  },
  application: {
    pattern: /^GET \/api\/v10\/applications\/@me$/,
    auth: true,
    serve: ({ userInstall }) => ({
      id: APPLICATION_ID,
      name: BOT_USER.username,
      integration_types_config: userInstall ? { 0: {}, 1: {} } : { 0: {} },
    }),
  },
  register: {
    pattern: new RegExp(`^PUT /api/v10/applications/${APPLICATION_ID}/commands$`),
    auth: true,
    serve(discord, { body }) {
      refuseProblems(commandProblems(body, discord));
      discord.commands = body;
      return body;
    },
  },
};
