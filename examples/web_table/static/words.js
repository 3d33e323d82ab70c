// The page's own few words, in English and Russian. All that the game says comes from the server.
const WORDS = {
  otherLanguage: ["Русский", "English"],
  newTable: ["Lay a table", "Новый стол"],
  addSeat: ["+ Add a seat", "+ Добавить место"],
  removeSeat: ["Remove the seat", "Убрать место"],
  name: ["Name", "Имя"],
  names: ["Ann Bo Cy Dan Eve Fred Gia Hal Ivy Jon Kim Lou",
    "Аня Боря Вера Гоша Даша Егор Зоя Илья Катя Лёва Маша Олег"],
  sex: ["Sex", "Пол"],
  male: ["male", "муж."],
  female: ["female", "жен."],
  bot: ["bot", "бот"],
  sets: ["Sets", "Наборы"],
  winningLevel: ["Winning level", "Победный уровень"],
  timeout: ["Seconds to answer (0 for no limit)", "Секунд на ответ (0 — без ограничения)"],
  create: ["Deal the cards", "Раздать карты"],
  links: ["The table is laid", "Стол готов"],
  linksHint: ["Send each player their own link. Whoever has a link sees that hand and plays it.",
    "Отправь каждому игроку его ссылку. Кто знает ссылку, тот видит эту руку и играет за неё."],
  spectators: ["Spectators", "Зрители"],
  open: ["Open", "Открыть"],
  copy: ["Copy", "Копировать"],
  copied: ["Copied", "Скопировано"],
  menu: ["Menu", "Меню"],
  close: ["Close", "Закрыть"],
  log: ["What has happened", "Ход игры"],
  you: ["you", "ты"],
  offline: ["away", "не в сети"],
  dead: ["dead", "в могиле"],
  left: ["left the game", "вне игры"],
  level: ["Level", "Уровень"],
  strength: ["Strength", "Сила"],
  inHand: ["Cards", "Карты"],
  hand: ["Your hand: {0}, with a limit of {1}", "Твоя рука: {0} при пределе {1}"],
  watching: ["You are watching.", "Ты зритель."],
  doors: ["Doors", "Двери"],
  treasures: ["Treasures", "Сокровища"],
  discards: ["Last discarded", "Последний сброс"],
  shared: ["For the whole table", "Для всего стола"],
  attachedTo: ["Attached to {0}", "Прикреплено к карте «{0}»"],
  carriedBy: ["carried by {0}", "несёт {0}"],
  thisTurn: ["for this turn", "на этот ход"],
  backwards: ["Play goes in reverse order.", "Ход передаётся в обратном порядке."],
  nextTurns: ["Next to play: {0}.", "Вне очереди ходят: {0}."],
  faceUp: ["{0}, face up:", "{0}, в открытую:"],
  out: ["Out of the game:", "Вне игры:"],
  slain: ["Killed outright:", "Убиты на месте:"],
  waiting: ["Waiting for: {0}.", "Ждём: {0}."],
  inQuestion: ["Cards in question", "Карты, о которых речь"],
  monsters: ["Monsters", "Монстры"],
  lead: ["Winning by {0}", "Перевес: {0}"],
  need: ["{0} more to win", "До победы не хватает {0}"],
  won: ["The fight is won", "Бой выигран"],
  lost: ["The fight is lost", "Бой проигран"],
  empty: ["No monster is left", "Монстров не осталось"],
  stakes: ["Levels: {0} · Treasures: {1}", "Уровни: {0} · Сокровища: {1}"],
  victory: ["Victory: {0}!", "Победа: {0}!"],
  pickCard: ["Tap a glowing card to play it.", "Нажми на подсвеченную карту, чтобы сыграть её."],
  tooMany: ["Your hand is too big to end the turn: tap a card to play it or part with it.",
    "С такой рукой ход не закончить: нажми на карту, чтобы сыграть или отдать её."],
  sitOut: ["Pass for the rest of this fight", "Пасовать до конца боя"],
  sell: ["Sell items", "Продать шмотки"],
  trade: ["Offer a trade", "Предложить обмен"],
  help: ["Ask for help", "Позвать на помощь"],
  gold: ["{0} gold", "голды: {0}"],
  total: ["In all: {0} gold", "Всего голдов: {0}"],
  equipped: ["equipped", "надето"],
  partner: ["Player", "Игрок"],
  give: ["You give", "Ты отдаёшь"],
  take: ["You get", "Ты получаешь"],
  noItems: ["No items", "Шмоток нет"],
  share: ["Treasures for the helper", "Сокровищ помощнику"],
  picksFirst: ["The helper picks first", "Помощник выбирает первым"],
  autoPass: ["Pass for me when I have nothing to play", "Пасовать за меня, когда нечем играть"],
  watchLink: ["The link for spectators", "Ссылка для зрителей"],
  leave: ["Leave the game for good", "Выйти из игры насовсем"],
  leaveSure: ["Your cards will be discarded, and you cannot come back.",
    "Твои карты уйдут в сброс, и вернуться будет нельзя."],
  reconnecting: ["No connection. Trying again…", "Нет связи. Пробуем снова…"],
  noServer: ["The server does not answer.", "Сервер не отвечает."],
  noTable: ["There is no table at this link.", "По этой ссылке стола нет."],
  brokenTable: ["The server cannot open this game; its log says why.",
    "Сервер не может открыть эту игру; причина — в его журнале."],
  failed: ["The server could not take that move. Try again.",
    "Сервер не смог принять этот ход. Попробуй ещё раз."],
};

export const lang = (localStorage.lang ?? navigator.language).startsWith("ru") ? "ru" : "en";

export function word(key, ...values) {
  return WORDS[key][lang === "ru" ? 1 : 0].replace(/\{(\d)\}/g, (_, at) => values[at]);
}

document.documentElement.lang = lang;
for (const node of document.querySelectorAll("[data-word]")) {
  node.textContent = word(node.dataset.word);
}
const toggle = document.getElementById("language");
toggle.textContent = word("otherLanguage");
toggle.onclick = () => {
  localStorage.lang = lang === "ru" ? "en" : "ru";
  location.reload();
};
