// Written by `npm run starters`.
import type { MistakeKind } from '$lib/coach/types';
import type { GameId } from './games';

/** From easy to hard: the seed of a `starterHand`, and how many of its moves have been made. */
export const STARTER_LIST: Record<GameId, Partial<Record<MistakeKind, string>>> = {
  match: {
    'play-on': '259:20 169:35 100:54 294:40 25:57',
    stop: '93:51 200:79',
    uncover: '242:2 193:29 24:24 143:39 9:43',
    'dig-deeper': '193:67 89:6 241:46 136:33 91:43',
    'keep-place': '125:63 26:20 84:48 143:43 135:34',
    'keep-space': '1:25 84:38 287:22 8:36 274:63',
    'make-space': '155:49 84:40 39:56',
    'take-card': '51:27 123:60 129:29 19:36 44:29',
    'leave-card': '244:49 298:62 283:12 5:24 268:68',
    'no-king': '224:6 89:99 195:4 82:9 115:3',
    'deck-order': '226:40 251:13 268:64 223:32 284:79',
    'split-run': '121:33',
    'save-draws': '289:18',
  },
  'draw-1': {
    uncover: '89:4 242:2 249:0 159:8 169:0',
    'dig-deeper': '68:74 66:80 65:69 221:67 115:3',
    'keep-place': '161:87 219:86 114:26 69:45 24:19',
    'leave-card': '270:8 154:21',
    'no-king': '263:1 296:17',
  },
  'draw-3': {
    uncover: '89:6 193:29 130:52 182:60 91:43',
    'dig-deeper': '193:67 80:6 241:46 183:23 54:23',
    'keep-place': '125:63 210:58 193:66 197:38 167:35',
    'keep-space': '43:57 184:78 287:22 274:63',
    'make-space': '155:49',
    'take-card': '51:27 168:53 19:36 240:67',
    'leave-card': '228:32 244:29 192:70 195:12 73:29',
    'no-king': '89:99 82:9 195:4',
    'deck-order': '202:37 292:22 186:33 282:31 118:49',
    'save-draws': '265:52',
  },
};
