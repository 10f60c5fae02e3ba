// The orders that the server has not yet saved, kept on the phone.
//
// Each has a key of its own in localStorage, so two tabs cannot overwrite each other's. Keys begin
// with the page's address, which keeps factions apart. If storage fails, orders last as the page does.
//
// An order has: `receipt`; `path` and `fields` to send; `subject`, which it shares with any order
// that it replaces; `number`, its place in the queue; `label`; and `refusal`, once it is refused.
const Waiting = (() => {
  const PREFIX = `riskweb order ${location.pathname} `;
  const unstored = new Map();

  function stored() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => JSON.parse(localStorage[key]));
    } catch {
      return [];
    }
  }

  const every = () => [...stored(), ...unstored.values()].sort((a, b) => a.number - b.number);
  const has = ({ receipt }) => every().some((each) => each.receipt === receipt);

  // Oldest first. An order that a newer one replaces is left out, and returns if that is refused at once.
  function all() {
    const orders = every();
    const latest = new Map(orders.map((order) => [order.subject, order]));
    return orders.filter((order) => latest.get(order.subject) === order);
  }

  function put(order) {
    order.number ??= Math.max(0, ...every().map((each) => each.number)) + 1;
    try {
      localStorage.setItem(PREFIX + order.receipt, JSON.stringify(order));
      unstored.delete(order.receipt);
    } catch {
      remove(order);
      unstored.set(order.receipt, order);
    }
  }

  function remove({ receipt }) {
    unstored.delete(receipt);
    if (stored().length) localStorage.removeItem(PREFIX + receipt);
  }

  // Remove an order with those that it replaced.
  function finish({ subject, number }) {
    every().filter((each) => each.subject === subject && each.number <= number).forEach(remove);
  }

  return { all, has, put, remove, finish, allStored: () => !unstored.size };
})();
