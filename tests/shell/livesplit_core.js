// Holds an exported .lss and the game's client against livesplit-core: its parser, and its timer
// behind a server of our own that takes LiveSplit's commands. Usage: node livesplit_core.js RUNNER
"use strict";
const assert = require("assert");
const fs = require("fs");
const net = require("net");
const { execFile } = require("child_process");
const { promisify } = require("util");

// The library predates Node's fetch, and would try it on its own embedded data.
delete globalThis.fetch;
const { Run, Timer, TimeSpan } = require("livesplit-core");

const TICS = 70;
const floors = [
    "name: Alpha & <Co>\nsecret-next: 4\nY>X\n",
    "name: Bravo\n#>X#\n",
    "name: Charlie\nnext: none\n#>X##\n",
    "name: Secret\nnext: 2\n#>X###\n",
];

async function play(port, ...runs) {
    const { stdout } = await promisify(execFile)(process.argv[2], ["home", "maps", port, ...runs]);
    const parsed = Run.parseArray(fs.readFileSync(stdout.trim()), "", false);
    assert(parsed.parsedSuccessfully());
    return parsed.unwrap();
}

const tics = (time) => (time.gameTime() ? Math.round(time.gameTime().totalSeconds() * TICS) : null);
const list = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const segments = (run) => list(run.len(), (i) => run.segment(i));
// The library reuses the place of a time, so each is read before the next is asked for.
const attempts = (run) => list(run.attemptHistoryLen(), (i) => tics(run.attemptHistoryIndex(i).time()));
const splits = (run) => segments(run).map((segment) => tics(segment.personalBestSplitTime()));
const golds = (run) => segments(run).map((segment) => tics(segment.bestSegmentTime()));

function history(segment) {
    const times = [];
    const iterator = segment.segmentHistory().iter();
    for (let element; (element = iterator.next()); ) times.push(tics(element.time()));
    return times;
}

function answer(timer, line) {
    const [command, value] = line.split(" ");
    const commands = {
        starttimer: () => (timer.start(), timer.initializeGameTime()),
        reset: () => timer.reset(true),
        pausegametime: () => timer.pauseGameTime(),
        setgametime: () => TimeSpan.parse(value).with((time) => timer.setGameTime(time)),
        split: () => timer.split(),
        skipsplit: () => timer.skipSplit(),
        getsplitcount: () => `${timer.getRun().len()}\r\n`,
        getcategoryname: () => `${timer.getRun().categoryName()}\r\n`,
        getsplitname: () => `${timer.getRun().segment(Number(value)).name()}\r\n`,
        ping: () => "pong\r\n",
    };
    return commands[command]() || "";
}

// Plays the runs against a timer with these splits, and gives the splits as it leaves them.
async function time(run, ...runs) {
    const timer = Timer.new(run.clone());
    timer.setCurrentTimingMethod(1);
    const server = net.createServer((socket) => {
        let held = "";
        socket.setEncoding("utf8").on("data", (text) => {
            const lines = (held + text).split("\r\n");
            held = lines.pop();
            socket.write(lines.map((line) => answer(timer, line)).join(""));
        });
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await play(server.address().port, ...runs);
    await new Promise((closed) => server.close(closed));
    timer.reset(true);
    return timer.getRun();
}

async function main() {
    fs.mkdirSync("maps");
    floors.forEach((text, i) => fs.writeFileSync(`maps/${i + 1}.map`, text));
    const run = await play(0, "90,80,70", "50", "60,85,65");
    assert.deepEqual(segments(run).map((segment) => segment.name()), ["Alpha & <Co>", "Bravo", "Charlie"]);
    assert.deepEqual(splits(run), [60, 145, 210]);
    assert.deepEqual(golds(run), [50, 80, 65]);
    assert.deepEqual(attempts(run), [240, null, 210]);
    assert.deepEqual(segments(run).map(history), [[90, 50, 60], [80, 85], [70, 65]]);
    assert(run.attemptHistoryIndex(2).time().realTime().totalSeconds() > 0);
    for (const segment of segments(run))
        assert(segment.personalBestSplitTime().realTime() && segment.bestSegmentTime().realTime());

    const faster = await time(run, "100,10", "40,41,42");
    assert.deepEqual(splits(faster), [40, 81, 123]);
    assert.deepEqual(golds(faster), [40, 10, 42]);

    // The secret floor is in no split, so its quick exit must give no gold and no best.
    const astray = await time(run, "-5,6,300,70");
    assert.deepEqual(splits(astray), splits(run));
    assert.deepEqual(golds(astray), golds(run));
    assert.equal(attempts(astray).pop(), 381);
}

main().catch((error) => {
    console.error(error);
    process.exit(1);
});
