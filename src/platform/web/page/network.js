// The socket to a relay or a server. Between two browsers it also sets up a WebRTC data channel, and sends the
// game's packets by that for as long as the other end says that they arrive. The game sees only the
// socket.

// As in net/relay.h.
const [ENTERED, PACKET, SIGNAL, GONE] = [2, 4, 5, 6];
const JSON_OBJECT = 0x7b;
const DIRECT_MILLISECONDS = 400;
const MOST_QUEUED = 4096;
const MOST_UNSENT_BYTES = 1 << 16;

/**
 * @typedef {object} Direct
 * @property {RTCPeerConnection} connection
 * @property {RTCDataChannel} channel
 * @property {Promise<unknown>} busy signals are taken one at a time
 * @property {number} heardAt
 * @property {number} worksAt when the other end last said that it hears us
 */

const network = {
  /** @type {WebSocket | undefined} */
  socket: undefined,
  /** @type {Uint8Array[]} */
  inbox: [],
  /** @type {Map<number, Direct>} by member */
  directs: new Map(),
  hosts: false,
  link: "",

  /** @param {string} kind */
  address: (kind) => display.canvas.dataset[kind] || `${location.protocol.replace("http", "ws")}//${location.host}`,

  /** @param {Uint8Array} message */
  deliver(message) {
    if (network.inbox.length < MOST_QUEUED) {
      network.inbox.push(message);
    } else {
      network.socket?.close();
    }
    loop.keepAlive();
  },

  /** @param {number} member */
  drop(member) {
    network.directs.get(member)?.connection.close();
    network.directs.delete(member);
  },

  /**
   * @param {number} member
   * @param {object} signal
   */
  signal(member, signal) {
    const text = new TextEncoder().encode(JSON.stringify(signal));
    network.relay(Uint8Array.of(SIGNAL, member, member >> 8, ...text));
  },

  // With no STUN server, which is the default, only peers on one network find each other.
  /** @param {number} member */
  makeDirect(member) {
    network.drop(member);
    const urls = display.canvas.dataset.stun;
    const connection = new RTCPeerConnection({ iceServers: urls ? [{ urls }] : [] });
    const options = { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 };
    const channel = connection.createDataChannel("game", options);
    /** @type {Direct} */
    const direct = { connection, channel, busy: Promise.resolve(), heardAt: -1e9, worksAt: -1e9 };
    channel.binaryType = "arraybuffer";
    channel.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data);
      direct.heardAt = performance.now();
      direct.worksAt = bytes[0] ? direct.heardAt : direct.worksAt;
      if (bytes.length > 1) {
        network.deliver(Uint8Array.of(PACKET, member, member >> 8, ...bytes.subarray(1, 2048)));
      }
    };
    connection.onicecandidate = ({ candidate }) => candidate && network.signal(member, { candidate });
    network.directs.set(member, direct);
    return direct;
  },

  // A guest offers and the host answers; a native host never does. Whatever fails, the relay serves.
  /**
   * @param {number} member
   * @param {Uint8Array} [text] a signal, or nothing to make an offer
   */
  async negotiate(member, text) {
    const signal = text && JSON.parse(new TextDecoder().decode(text));
    const isOffer = network.hosts && signal?.description;
    const direct = !text || isOffer ? network.makeDirect(member) : network.directs.get(member);
    if (!direct) {
      return;
    }
    const { connection } = direct;
    const act = async () => {
      if (signal?.candidate) {
        return connection.addIceCandidate(signal.candidate);
      }
      if (signal) {
        await connection.setRemoteDescription(signal.description);
      }
      if (!signal || isOffer) {
        await connection.setLocalDescription();
        network.signal(member, { description: connection.localDescription });
      }
    };
    direct.busy = direct.busy.then(act).catch(() => {});
  },

  /** @param {Uint8Array} message */
  take(message) {
    const member = message[1] | (message[2] << 8);
    if (message[0] === SIGNAL) {
      network.negotiate(member, message.subarray(3)).catch(() => {});
      return;
    }
    if (message[0] === ENTERED) {
      network.hosts = !member;
    }
    if (message[0] === GONE) {
      network.drop(member);
    } else if (message[0] === PACKET && !network.hosts && !network.directs.has(0)) {
      network.negotiate(0).catch(() => {});
    }
    network.deliver(message);
  },

  /** @param {string} url */
  connect(url) {
    network.disconnect();
    try {
      network.socket = new WebSocket(url);
    } catch {
      return false;
    }
    network.socket.binaryType = "arraybuffer";
    network.socket.onmessage = ({ data }) =>
      network.take(typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data));
    return true;
  },

  disconnect() {
    if (network.socket) {
      network.socket.onmessage = null;
      network.socket.close();
    }
    [...network.directs.keys()].forEach(network.drop);
    network.socket = undefined;
    network.inbox = [];
  },

  /** @param {Uint8Array<ArrayBuffer>} message */
  relay(message) {
    const { socket } = network;
    const canSend = socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT_BYTES;
    if (canSend) {
      socket.send(message[0] === JSON_OBJECT ? new TextDecoder().decode(message) : message);
    }
    return canSend;
  },

  // A direct message starts with whether we hear the other end. Until it says the same of us, that
  // byte goes alone, and the packet goes by the relay.
  /** @param {Uint8Array<ArrayBuffer>} message */
  send(message) {
    const direct = message[0] === PACKET && network.directs.get(message[1] | (message[2] << 8));
    const recently = performance.now() - DIRECT_MILLISECONDS;
    if (direct && direct.channel.readyState === "open" && direct.channel.bufferedAmount < MOST_UNSENT_BYTES) {
      const works = direct.worksAt > recently;
      const packet = works ? message.subarray(3) : [];
      direct.channel.send(Uint8Array.of(Number(direct.heardAt > recently), ...packet));
      if (works) {
        return true;
      }
    }
    return network.relay(message);
  },

  // The address names the room, so that it is the link to share, and a reload takes the seat again.
  /**
   * @param {string} relay
   * @param {string} room
   */
  show(relay, room) {
    const url = new URL(location.href);
    url.searchParams.delete("room");
    url.searchParams.delete("players");
    const link = new URL(location.pathname, location.href);
    for (const address of room ? [url, link] : []) {
      address.searchParams.set("room", room);
      if (relay !== network.address("relay")) {
        address.searchParams.set("relay", relay);
      }
    }
    network.link = link.href;
    history.replaceState(null, "", url);
  },

  // The clipboard is closed to a page on plain http, and to most frames.
  async share() {
    try {
      await navigator.clipboard.writeText(network.link);
    } catch {
      typing.field.value = network.link;
      typing.field.select();
      document.execCommand("copy");
      display.canvas.focus();
    }
  },
};
