export function later_answer(message) {
const ptr0 = passArray8ToWasm0(message, wasm._0);
const len0 = WASM_VECTOR_LEN;
const ret = wasm.later_answer(ptr0, len0);
var v2 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
wasm._1(ret[0], ret[1] * 1, 1);
return v2;
}
export function later_arrived() {
wasm.later_arrived();
}
export function start(load_rest) {
wasm.start(load_rest);
}
function __wbg_get_imports() {
const import0 = {
__proto__: null,
_2: function(arg0) {
const ret = arg0 === null;
return ret;
},
_3: function(arg0) {
const ret = arg0 === undefined;
return ret;
},
_4: function(arg0, arg1) {
const ret = arg0 === arg1;
return ret;
},
_5: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'number' ? obj : undefined;
getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
},
_6: function(arg0, arg1) {
const obj = arg1;
const ret = typeof(obj) === 'string' ? obj : undefined;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_8: function(arg0, arg1) {
throw new Error(getStringFromWasm0(arg0, arg1));
},
_9: function(arg0) {
arg0._wbg_cb_unref();
},
_10: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.addEventListener(getStringFromWasm0(arg1, arg2), arg3);
}, arguments); },
_11: function(arg0) {
const ret = arg0.altKey;
return ret;
},
_12: function() { return handleError(function (arg0, arg1) {
const ret = arg0.appendChild(arg1);
return ret;
}, arguments); },
_13: function() { return handleError(function (arg0) {
arg0.back();
}, arguments); },
_14: function(arg0) {
const ret = arg0.bottom;
return ret;
},
_15: function(arg0) {
const ret = arg0.button;
return ret;
},
_16: function() { return handleError(function (arg0, arg1) {
const ret = arg0.call(arg1);
return ret;
}, arguments); },
_17: function() { return handleError(function (arg0, arg1) {
arg0.cancelAnimationFrame(arg1);
}, arguments); },
_18: function(arg0) {
const ret = arg0.checked;
return ret;
},
_19: function(arg0) {
const ret = arg0.classList;
return ret;
},
_20: function(arg0, arg1) {
arg0.clearTimeout(arg1);
},
_21: function(arg0) {
arg0.click();
},
_22: function(arg0) {
const ret = arg0.clientX;
return ret;
},
_23: function(arg0) {
const ret = arg0.clientY;
return ret;
},
_24: function(arg0) {
arg0.close();
},
_25: function() { return handleError(function (arg0, arg1) {
const ret = arg0.connect(arg1);
return ret;
}, arguments); },
_26: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
const ret = arg0.createElementNS(arg1 === 0 ? undefined : getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
return ret;
}, arguments); },
_27: function() { return handleError(function (arg0) {
const ret = arg0.createGain();
return ret;
}, arguments); },
_28: function() { return handleError(function (arg0, arg1) {
const ret = URL.createObjectURL(arg1);
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_29: function() { return handleError(function (arg0) {
const ret = arg0.createOscillator();
return ret;
}, arguments); },
_30: function(arg0) {
const ret = arg0.ctrlKey;
return ret;
},
_31: function(arg0) {
const ret = arg0.ctrlKey;
return ret;
},
_32: function(arg0) {
const ret = arg0.currentTime;
return ret;
},
_33: function(arg0) {
const ret = arg0.dataTransfer;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_34: function(arg0) {
const ret = arg0.data;
return ret;
},
_35: function(arg0) {
const ret = arg0.deltaMode;
return ret;
},
_36: function(arg0) {
const ret = arg0.deltaY;
return ret;
},
_37: function(arg0) {
const ret = arg0.destination;
return ret;
},
_38: function(arg0) {
const ret = arg0.detail;
return ret;
},
_39: function(arg0) {
const ret = arg0.devicePixelRatio;
return ret;
},
_40: function(arg0) {
arg0.disconnect();
},
_41: function(arg0) {
const ret = arg0.documentElement;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_42: function(arg0) {
const ret = arg0.document;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_43: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.execCommand(getStringFromWasm0(arg1, arg2));
return ret;
}, arguments); },
_44: function(arg0) {
const ret = Math.exp(arg0);
return ret;
},
_45: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.exponentialRampToValueAtTime(arg1, arg2);
return ret;
}, arguments); },
_46: function(arg0) {
const ret = arg0.files;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_47: function(arg0) {
const ret = arg0.files;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_48: function() { return handleError(function (arg0) {
arg0.focus();
}, arguments); },
_49: function(arg0) {
const ret = arg0.frequency;
return ret;
},
_50: function(arg0) {
const ret = arg0.gain;
return ret;
},
_51: function(arg0, arg1, arg2, arg3) {
const ret = arg1.getAttribute(getStringFromWasm0(arg2, arg3));
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_52: function(arg0) {
const ret = arg0.getBoundingClientRect();
return ret;
},
_53: function() { return handleError(function (arg0, arg1) {
const ret = arg0.getComputedStyle(arg1);
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_54: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.getContext(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_55: function(arg0, arg1, arg2) {
const ret = arg0.getElementById(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_56: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg1.getItem(getStringFromWasm0(arg2, arg3));
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_57: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg1.getPropertyValue(getStringFromWasm0(arg2, arg3));
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_58: function(arg0) {
const ret = arg0.getTimezoneOffset();
return ret;
},
_59: function(arg0, arg1) {
const ret = arg0[arg1 >>> 0];
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_60: function(arg0, arg1) {
const ret = arg0[arg1 >>> 0];
return ret;
},
_61: function() { return handleError(function (arg0, arg1) {
const ret = arg1.hash;
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_62: function(arg0) {
const ret = arg0.height;
return ret;
},
_63: function() { return handleError(function (arg0) {
const ret = arg0.history;
return ret;
}, arguments); },
_64: function() { return handleError(function (arg0, arg1) {
const ret = arg1.href;
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_65: function(arg0, arg1, arg2) {
const ret = arg0.includes(arg1, arg2);
return ret;
},
_66: function() { return handleError(function (arg0) {
const ret = arg0.innerHeight;
return ret;
}, arguments); },
_67: function(arg0) {
let result;
try {
result = arg0 instanceof Window;
} catch (_) {
result = false;
}
const ret = result;
return ret;
},
_68: function(arg0, arg1) {
const ret = Object.is(arg0, arg1);
return ret;
},
_69: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg1.key(arg2 >>> 0);
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_70: function(arg0, arg1) {
const ret = arg1.key;
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_71: function(arg0) {
const ret = arg0.languages;
return ret;
},
_72: function(arg0) {
const ret = arg0.left;
return ret;
},
_73: function(arg0) {
const ret = arg0.length;
return ret;
},
_74: function(arg0) {
const ret = arg0.length;
return ret;
},
_75: function() { return handleError(function (arg0) {
const ret = arg0.length;
return ret;
}, arguments); },
_76: function() { return handleError(function (arg0) {
const ret = arg0.localStorage;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_77: function(arg0) {
const ret = arg0.location;
return ret;
},
_78: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.matchMedia(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_79: function(arg0) {
const ret = arg0.matches;
return ret;
},
_80: function(arg0) {
const ret = arg0.metaKey;
return ret;
},
_81: function(arg0) {
const ret = arg0.navigator;
return ret;
},
_82: function() {
const ret = new Date();
return ret;
},
_83: function(arg0) {
const ret = new Uint8Array(arg0);
return ret;
},
_84: function() { return handleError(function () {
const ret = new lAudioContext();
return ret;
}, arguments); },
_85: function(arg0) {
const ret = new Date(arg0);
return ret;
},
_86: function() { return handleError(function () {
const ret = new XMLHttpRequest();
return ret;
}, arguments); },
_87: function() { return handleError(function (arg0) {
const ret = new ResizeObserver(arg0);
return ret;
}, arguments); },
_88: function() {
const ret = new Object();
return ret;
},
_89: function() { return handleError(function () {
const ret = new FileReader();
return ret;
}, arguments); },
_90: function(arg0, arg1) {
const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
return ret;
},
_91: function() { return handleError(function (arg0, arg1, arg2) {
const ret = new Worker(getStringFromWasm0(arg0, arg1), arg2);
return ret;
}, arguments); },
_92: function() { return handleError(function (arg0) {
const ret = new Blob(arg0);
return ret;
}, arguments); },
_93: function() { return handleError(function (arg0, arg1, arg2) {
const ret = new ImageData(getClampedArrayU8FromWasm0(arg0, arg1), arg2 >>> 0);
return ret;
}, arguments); },
_94: function(arg0) {
const ret = arg0.now();
return ret;
},
_95: function() {
const ret = Date.now();
return ret;
},
_96: function(arg0, arg1) {
arg0.observe(arg1);
},
_97: function(arg0) {
const ret = Array.of(arg0);
return ret;
},
_98: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.open(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
_99: function(arg0, arg1) {
const ret = Date.parse(getStringFromWasm0(arg0, arg1));
return ret;
},
_100: function(arg0) {
const ret = arg0.performance;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_101: function(arg0) {
const ret = arg0.pointerId;
return ret;
},
_102: function(arg0, arg1) {
const ret = arg1.pointerType;
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_103: function() { return handleError(function (arg0, arg1) {
arg0.postMessage(arg1);
}, arguments); },
_104: function(arg0) {
arg0.preventDefault();
},
_105: function(arg0, arg1, arg2) {
Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
},
_106: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.putImageData(arg1, arg2, arg3);
}, arguments); },
_107: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.querySelector(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_108: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.querySelector(getStringFromWasm0(arg1, arg2));
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
}, arguments); },
_109: function() {
const ret = Math.random();
return ret;
},
_110: function() { return handleError(function (arg0, arg1) {
arg0.readAsArrayBuffer(arg1);
}, arguments); },
_111: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.removeEventListener(getStringFromWasm0(arg1, arg2), arg3);
}, arguments); },
_112: function() { return handleError(function (arg0, arg1, arg2) {
arg0.removeItem(getStringFromWasm0(arg1, arg2));
}, arguments); },
_113: function(arg0) {
arg0.remove();
},
_114: function() { return handleError(function (arg0, arg1, arg2, arg3) {
arg0.replaceState(arg1, getStringFromWasm0(arg2, arg3));
}, arguments); },
_115: function() { return handleError(function (arg0, arg1) {
const ret = arg0.requestAnimationFrame(arg1);
return ret;
}, arguments); },
_116: function() { return handleError(function (arg0, arg1) {
const ret = arg1.responseText;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}, arguments); },
_117: function() { return handleError(function (arg0) {
const ret = arg0.result;
return ret;
}, arguments); },
_118: function(arg0) {
arg0.scrollIntoView();
},
_119: function(arg0, arg1, arg2) {
arg0.scrollTo(arg1, arg2);
},
_120: function(arg0) {
arg0.select();
},
_121: function() { return handleError(function (arg0) {
arg0.send();
}, arguments); },
_122: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setAttribute(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
_123: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setItem(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
_124: function() { return handleError(function (arg0, arg1) {
arg0.setPointerCapture(arg1);
}, arguments); },
_125: function() { return handleError(function (arg0, arg1, arg2, arg3, arg4) {
arg0.setProperty(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
}, arguments); },
_126: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.setTimeout(arg1, arg2);
return ret;
}, arguments); },
_127: function() { return handleError(function (arg0, arg1, arg2) {
const ret = arg0.setValueAtTime(arg1, arg2);
return ret;
}, arguments); },
_128: function() { return handleError(function (arg0, arg1, arg2) {
arg0.hash = getStringFromWasm0(arg1, arg2);
}, arguments); },
_129: function(arg0, arg1) {
arg0.height = arg1 >>> 0;
},
_130: function(arg0, arg1, arg2) {
arg0.textContent = arg1 === 0 ? undefined : getStringFromWasm0(arg1, arg2);
},
_131: function(arg0, arg1, arg2) {
arg0.title = getStringFromWasm0(arg1, arg2);
},
_132: function(arg0, arg1) {
arg0.type = __wbindgen_enum_WorkerType[arg1];
},
_133: function(arg0, arg1) {
arg0.value = arg1;
},
_134: function(arg0, arg1, arg2) {
arg0.value = getStringFromWasm0(arg1, arg2);
},
_135: function(arg0, arg1) {
arg0.width = arg1 >>> 0;
},
_136: function(arg0) {
const ret = arg0.shiftKey;
return ret;
},
_137: function(arg0) {
const ret = arg0.shiftKey;
return ret;
},
_138: function() { return handleError(function (arg0) {
arg0.showModal();
}, arguments); },
_139: function(arg0) {
const ret = arg0.size;
return ret;
},
_140: function() { return handleError(function (arg0, arg1) {
arg0.start(arg1);
}, arguments); },
_141: function() { return handleError(function (arg0) {
const ret = arg0.state;
return ret;
}, arguments); },
_142: function() {
const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_143: function() {
const ret = typeof global === 'undefined' ? undefined : global;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_144: function() {
const ret = typeof self === 'undefined' ? undefined : self;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_145: function() {
const ret = typeof window === 'undefined' ? undefined : window;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_146: function() { return handleError(function (arg0, arg1) {
arg0.stop(arg1);
}, arguments); },
_147: function(arg0) {
const ret = arg0.style;
return ret;
},
_148: function(arg0) {
const ret = arg0.target;
return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
},
_149: function(arg0) {
arg0.terminate();
},
_150: function(arg0, arg1) {
const ret = arg1.textContent;
var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm._0, wasm._7);
var len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_151: function(arg0) {
const ret = arg0.timeStamp;
return ret;
},
_152: function(arg0) {
const ret = arg0.toISOString();
return ret;
},
_153: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg0.toggleAttribute(getStringFromWasm0(arg1, arg2), arg3 !== 0);
return ret;
}, arguments); },
_154: function() { return handleError(function (arg0, arg1, arg2, arg3) {
const ret = arg0.toggle(getStringFromWasm0(arg1, arg2), arg3 !== 0);
return ret;
}, arguments); },
_155: function(arg0) {
const ret = arg0.top;
return ret;
},
_156: function(arg0) {
const ret = arg0.types;
return ret;
},
_157: function(arg0, arg1) {
const ret = arg1.value;
const ptr1 = passStringToWasm0(ret, wasm._0, wasm._7);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},
_158: function(arg0) {
const ret = arg0.width;
return ret;
},
_159: function(arg0) {
const ret = arg0.width;
return ret;
},
_160: function(arg0, arg1) {
const ret = makeClosure(arg0, arg1, _161);
return ret;
},
_162: function(arg0, arg1) {
const ret = makeClosure(arg0, arg1, _163);
return ret;
},
_164: function(arg0) {
const ret = arg0;
return ret;
},
_165: function(arg0, arg1) {
const ret = getStringFromWasm0(arg0, arg1);
return ret;
},
_166: function() {
const table = wasm._167;
table.set(0, undefined);
table.set(1024, undefined);
table.set(1025, null);
table.set(1026, true);
table.set(1027, false);
},
};
return {
__proto__: null,
"./page_bg.js": import0,
};
}
const lAudioContext = (typeof AudioContext !== 'undefined' ? AudioContext : (typeof webkitAudioContext !== 'undefined' ? webkitAudioContext : undefined));
function _163(arg0, arg1) {
wasm._163(arg0, arg1);
}
function _161(arg0, arg1, arg2) {
wasm._161(arg0, arg1, arg2);
}
const __wbindgen_enum_WorkerType = ["classic", "module"];
function addToExternrefTable0(obj) {
const idx = wasm._168();
wasm._167.set(idx, obj);
return idx;
}
const CLOSURE_DTORS = (typeof FinalizationRegistry === 'undefined')
? { register: () => {}, unregister: () => {} }
: new FinalizationRegistry(state => wasm._169(state.a, state.b));
function getArrayU8FromWasm0(ptr, len) {
ptr = ptr >>> 0;
return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
function getClampedArrayU8FromWasm0(ptr, len) {
ptr = ptr >>> 0;
return getUint8ClampedArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
}
return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
ptr = ptr >>> 0;
return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
}
return cachedUint8ArrayMemory0;
}
let cachedUint8ClampedArrayMemory0 = null;
function getUint8ClampedArrayMemory0() {
if (cachedUint8ClampedArrayMemory0 === null || cachedUint8ClampedArrayMemory0.byteLength === 0) {
cachedUint8ClampedArrayMemory0 = new Uint8ClampedArray(wasm.memory.buffer);
}
return cachedUint8ClampedArrayMemory0;
}
function handleError(f, args) {
try {
return f.apply(this, args);
} catch (e) {
const idx = addToExternrefTable0(e);
wasm._170(idx);
}
}
function isLikeNone(x) {
return x === undefined || x === null;
}
function makeClosure(arg0, arg1, f) {
const state = { a: arg0, b: arg1, cnt: 1 };
const real = (...args) => {
state.cnt++;
try {
return f(state.a, state.b, ...args);
} finally {
real._wbg_cb_unref();
}
};
real._wbg_cb_unref = () => {
if (--state.cnt === 0) {
wasm._169(state.a, state.b);
state.a = 0;
CLOSURE_DTORS.unregister(state);
}
};
CLOSURE_DTORS.register(real, state, state);
return real;
}
function passArray8ToWasm0(arg, malloc) {
const ptr = malloc(arg.length * 1, 1) >>> 0;
getUint8ArrayMemory0().set(arg, ptr / 1);
WASM_VECTOR_LEN = arg.length;
return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
if (realloc === undefined) {
const buf = cachedTextEncoder.encode(arg);
const ptr = malloc(buf.length, 1) >>> 0;
getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
WASM_VECTOR_LEN = buf.length;
return ptr;
}
let len = arg.length;
let ptr = malloc(len, 1) >>> 0;
const mem = getUint8ArrayMemory0();
let offset = 0;
for (; offset < len; offset++) {
const code = arg.charCodeAt(offset);
if (code > 0x7F) break;
mem[ptr + offset] = code;
}
if (offset !== len) {
if (offset !== 0) {
arg = arg.slice(offset);
}
ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
const ret = cachedTextEncoder.encodeInto(arg, view);
offset += ret.written;
ptr = realloc(ptr, len, offset, 1) >>> 0;
}
WASM_VECTOR_LEN = offset;
return ptr;
}
let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
numBytesDecoded += bytes.length;
if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
numBytesDecoded = bytes.length;
}
return cachedTextDecoder.decode(bytes);
}
const cachedTextEncoder = new TextEncoder();
if (!('encodeInto' in cachedTextEncoder)) {
cachedTextEncoder.encodeInto = function (arg, view) {
const buf = cachedTextEncoder.encode(arg);
view.set(buf);
return {
read: arg.length,
written: buf.length
};
};
}
let WASM_VECTOR_LEN = 0;
let wasm;
export async function load(response) {
const first = wasm;
const imports = { ...__wbg_get_imports(), first };
const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
? WebAssembly.instantiateStreaming(response, imports)
: WebAssembly.instantiate(await response.arrayBuffer(), imports));
wasm = { ...first, ...instance.exports };
if (!first) wasm._171();
}
