import { ApiError, refuseProblems } from './errors.ts';
import { embedTexts, messageProblems } from './limits.ts';

let lastId = 1_400_000_000_000_000_000n;

/** Each id is one step on in the bits that choose a shard, so servers made in a row take turns among the shards. */
export function snowflake(): string {
  lastId += 1n << 22n;
  return String(lastId);
}

export const APPLICATION_ID = snowflake();
export const BOT_USER = { id: APPLICATION_ID, username: 'Morale', discriminator: '0', avatar: null, bot: true };
export const EPHEMERAL = 64;

export class Server {
  id = snowflake();
  /** False where the bot is only a user-installed guest. */
  joined: boolean;
  /** Whether members have Use External Apps. */
  externalApps: boolean;
  uploadLimit: number;
  roles = [];

  constructor({ joined = true, externalApps = true, uploadLimit = 10 * 2 ** 20 } = {}) {
    this.joined = joined;
    this.externalApps = externalApps;
    this.uploadLimit = uploadLimit;
  }

  role(name) {
    const role = { id: snowflake(), name, permissions: '0' };
    this.roles.push(role);
    return role;
  }
}

export const CHANNEL_TYPES = { text: 0, dm: 1, groupDm: 3, thread: 11 };

export class Channel {
  id = snowflake();
  type: number;
  server?: Server;
  /** A thread's channel, or a channel's category. */
  parentId?: string;
  /** Oldest first, private ones included. */
  messages: Message[] = [];
  /** Set these to take away the bot's access, or to close a thread to edits. */
  hidden = false;
  archived = false;
  locked = false;

  constructor(type, server?, parentId?) {
    this.type = type;
    this.server = server;
    this.parentId = parentId;
  }

  get hasBot() {
    return this.server?.joined ?? this.type === CHANNEL_TYPES.dm;
  }

  get publicMessages() {
    return this.messages.filter((message) => !message.private);
  }

  toJSON() {
    const { id, type, server, parentId } = this;
    return server ? { id, type, guild_id: server.id, name: 'table', parent_id: parentId } : { id, type };
  }
}

export class Message {
  id = snowflake();
  channel: Channel;
  /** The id of the only user who can see it, if it is private. */
  viewerId?: string;
  content = '';
  embeds = [];
  components = [];
  files: { name: string; data: Buffer }[] = [];
  /** The placeholder of a deferred reply. */
  thinking = false;
  deleted = false;

  /** Posts it. Without a body it is the placeholder of a defer. */
  constructor(channel, viewerId, body?, files?) {
    this.channel = channel;
    this.viewerId = viewerId;
    if (body) this.#write(body, files);
    else this.thinking = true;
    channel.messages.push(this);
  }

  get private() {
    return this.viewerId !== undefined;
  }

  get title() {
    return this.embeds[0]?.title;
  }

  /** All the words outside the controls, a part to a line. */
  get text() {
    return [this.content, ...this.embeds.flatMap(embedTexts)].filter(Boolean).join('\n');
  }

  get controls() {
    return this.components.flatMap((row) => row.components);
  }

  /** The labels of its buttons. */
  get buttons() {
    return this.controls.filter(({ type }) => type === 2).map(({ label }) => label);
  }

  /** The labels of its menus' options. */
  get menu() {
    return this.controls.flatMap(({ options = [] }) => options.map(({ label }) => label));
  }

  edit(body, files) {
    if (this.deleted) throw new ApiError(10008);
    if (this.channel.locked) throw new ApiError(160005);
    if (this.channel.archived) throw new ApiError(50083);
    this.#write(body, files);
    return this;
  }

  delete() {
    this.deleted = true;
    this.channel.messages = this.channel.messages.filter((message) => message !== this);
  }

  /** Whatever the body leaves out stays as it was. */
  #write(body, uploads) {
    const { content = this.content, embeds = this.embeds, components = this.components, attachments } = body;
    const next = { content, embeds, components, files: attachments ? uploads : [...this.files, ...uploads] };
    const problems = messageProblems(next);
    if (body.allowed_mentions?.parse?.length !== 0) problems.push('allowed_mentions would let it ping');
    if (attachments?.some(({ id }) => !uploads[id])) problems.push('an attachment was not uploaded');
    refuseProblems(problems);
    Object.assign(this, next, { thinking: false });
  }

  toJSON() {
    const { id, content, embeds, components } = this;
    const flags = this.private ? EPHEMERAL : 0;
    return { id, type: 20, channel_id: this.channel.id, author: BOT_USER, content, embeds, components, flags };
  }
}
