// Written by scripts/generate-names. Do not edit. names.cpp describes the format.
constexpr Row kRows[] = {
{"%RegExpStringIterator%.prototype"sv, {0xfe}, "#fe00,Iterator.prototype,"sv,
 "#fe00,next,@@toStringTag,"sv},
{"%WrapForValidIteratorPrototype%"sv, {0xf0}, "#f000,Iterator.prototype,"sv,
 "#f000,next,return,"sv},
{"AbortController"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,"sv},
{"AbortController.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,signal,abort,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"AbortSignal"sv, {0x7c}, "#fc00,EventTarget,"sv,
 "#fc00,length,name,prototype,#fc80,abort,timeout,any,"sv},
{"AbortSignal.prototype"sv, {0x7c}, "#fc00,EventTarget.prototype,"sv,
 "#fc00,constructor,#fcfc,aborted,#fc80,reason,throwIfAborted,#fcfc,onabort,#7c00,@@for:nodejs.util.inspect.custom,#fc"
 "00,@@toStringTag,"sv},
{"AggregateError"sv, {0xfc}, "#fc00,Error,"sv,
 "#fc00,length,name,prototype,"sv},
{"AggregateError.prototype"sv, {0xfc}, "#fc00,Error.prototype,"sv,
 "#fc00,constructor,name,message,"sv},
{"Array"sv, {0xef}, ""sv,
 "#ff00,length,name,prototype,isArray,from,#f000,fromAsync,#ff00,of,@@species,"sv},
{"Array Iterator.prototype"sv, {0xff}, "#ff00,Iterator.prototype,"sv,
 "#ff00,next,@@toStringTag,"sv},
{"Array.prototype"sv, {0xf2}, ""sv,
 "#ff00,length,constructor,#fc00,at,#ff00,concat,copyWithin,fill,find,findIndex,#fc00,findLast,findLastIndex,#ff00,las"
 "tIndexOf,pop,push,reverse,shift,unshift,slice,sort,splice,includes,indexOf,join,keys,entries,values,forEach,filter,#"
 "fe00,flat,flatMap,#ff00,map,every,some,reduce,reduceRight,#f800,toReversed,toSorted,toSpliced,with,#ff00,toLocaleStr"
 "ing,toString,@@iterator,@@unscopables,"sv},
{"ArrayBuffer"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,isView,@@species,"sv},
{"ArrayBuffer.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,byteLength,slice,#f800,maxByteLength,resizable,resize,#f000,transfer,transferToFixedLength,detache"
 "d,#ff00,@@toStringTag,"sv},
{"AsyncDisposableStack"sv, {0xe0}, ""sv,
 "#e000,length,name,prototype,"sv},
{"AsyncDisposableStack.prototype"sv, {0xe0}, ""sv,
 "#e000,constructor,use,disposeAsync,adopt,defer,move,disposed,@@asyncDispose,@@toStringTag,"sv},
{"AsyncFunction"sv, {0xff}, "#ff00,Function,"sv,
 "#ff00,length,name,prototype,"sv},
{"AsyncFunction.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,@@toStringTag,"sv},
{"AsyncGenerator.prototype"sv, {0xff}, "#ff00,AsyncIterator.prototype,"sv,
 "#fe00,constructor,#ff00,next,return,throw,@@toStringTag,"sv},
{"AsyncGeneratorFunction.prototype"sv, {0xff}, ""sv,
 "#ff00,prototype,constructor,@@toStringTag,"sv},
{"AsyncIterator.prototype"sv, {0xff}, ""sv,
 "#ff00,@@asyncIterator,#e000,@@asyncDispose,"sv},
{"Atomics"sv, {0xff}, ""sv,
 "#ff00,load,store,add,sub,and,or,xor,exchange,compareExchange,isLockFree,wait,#0100,wake,#fc00,waitAsync,#ff00,notify"
 ",#e000,pause,#ff00,@@toStringTag,"sv},
{"Attr"sv, {0x80}, "#8000,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"Attr.prototype"sv, {0x80}, "#8000,Node.prototype,EventTarget.prototype,"sv,
 "#8080,namespaceURI,prefix,localName,name,value,ownerElement,specified,#8000,constructor,@@toStringTag,"sv},
{"BigInt"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,asUintN,asIntN,"sv},
{"BigInt.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,toLocaleString,toString,valueOf,@@toStringTag,"sv},
{"BigInt64Array"sv, {0xff}, "#ff00,TypedArray,"sv,
 "#ff00,length,name,prototype,BYTES_PER_ELEMENT,"sv},
{"BigInt64Array.prototype"sv, {0xff}, "#ff00,TypedArray.prototype,"sv,
 "#ff00,constructor,BYTES_PER_ELEMENT,"sv},
{"Blob.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,type,size,slice,arrayBuffer,text,#f8f0,bytes,#fcfc,stream,#e0e0,textStream,#7c00,@@for:nodej"
 "s.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"Boolean"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,"sv},
{"Boolean.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,toString,valueOf,"sv},
{"BroadcastChannel"sv, {0xfc}, "#fc00,EventTarget,"sv,
 "#fc00,length,name,prototype,"sv},
{"BroadcastChannel.prototype"sv, {0x7c}, "#fc00,EventTarget.prototype,"sv,
 "#fc00,constructor,#fcfc,name,close,postMessage,#7c00,ref,unref,#fcfc,onmessage,onmessageerror,#7c00,@@for:nodejs.uti"
 "l.inspect.custom,#e000,@@toStringTag,"sv},
{"Buffer"sv, {0x7f}, "#7f00,Uint8Array,TypedArray,"sv,
 "#7f00,length,name,prototype,#7f7f,poolSize,from,#7c7c,copyBytesFrom,#7f7f,of,alloc,allocUnsafe,allocUnsafeSlow,isBuf"
 "fer,compare,isEncoding,concat,byteLength,#6060,stringLength,#7f00,@@species,"sv},
{"Buffer.prototype"sv, {0x7f}, "#7f00,Uint8Array.prototype,TypedArray.prototype,"sv,
 "#7f00,constructor,#7f7f,readBigUInt64LE,readBigUInt64BE,#7e7e,readBigUint64LE,readBigUint64BE,#7f7f,readBigInt64LE,r"
 "eadBigInt64BE,writeBigUInt64LE,writeBigUInt64BE,#7e7e,writeBigUint64LE,writeBigUint64BE,#7f7f,writeBigInt64LE,writeB"
 "igInt64BE,readUIntLE,readUInt32LE,readUInt16LE,readUInt8,readUIntBE,readUInt32BE,readUInt16BE,#7e7e,readUintLE,readU"
 "int32LE,readUint16LE,readUint8,readUintBE,readUint32BE,readUint16BE,#7f7f,readIntLE,readInt32LE,readInt16LE,readInt8"
 ",readIntBE,readInt32BE,readInt16BE,writeUIntLE,writeUInt32LE,writeUInt16LE,writeUInt8,writeUIntBE,writeUInt32BE,writ"
 "eUInt16BE,#7e7e,writeUintLE,writeUint32LE,writeUint16LE,writeUint8,writeUintBE,writeUint32BE,writeUint16BE,#7f7f,wri"
 "teIntLE,writeInt32LE,writeInt16LE,writeInt8,writeIntBE,writeInt32BE,writeInt16BE,readFloatLE,readFloatBE,readDoubleL"
 "E,readDoubleBE,writeFloatLE,writeFloatBE,writeDoubleLE,writeDoubleBE,asciiSlice,base64Slice,#7c7c,base64urlSlice,#7f"
 "7f,latin1Slice,hexSlice,ucs2Slice,utf8Slice,asciiWrite,base64Write,#7c7c,base64urlWrite,#7f7f,latin1Write,hexWrite,u"
 "cs2Write,utf8Write,parent,offset,copy,toString,equals,inspect,compare,indexOf,lastIndexOf,includes,fill,write,toJSON"
 ",#7c7c,subarray,#7f7f,slice,swap16,swap32,swap64,toLocaleString,@@for:nodejs.util.inspect.custom,"sv},
{"ByteLengthQueuingStrategy.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,highWaterMark,size,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"CSSStyleDeclaration"sv, {0x80}, ""sv,
 "#8000,length,name,prototype,"sv},
{"CSSStyleDeclaration.prototype"sv, {0x80}, ""sv,
 "#8080,cssText,length,parentRule,cssFloat,getPropertyPriority,getPropertyValue,item,removeProperty,setProperty,#8000,"
 "constructor,@@toStringTag,@@iterator,"sv},
{"CharacterData.prototype"sv, {0x80}, "#8000,Node.prototype,EventTarget.prototype,"sv,
 "#8080,data,length,previousElementSibling,nextElementSibling,after,appendData,before,deleteData,insertData,remove,rep"
 "laceData,replaceWith,substringData,#8000,constructor,@@toStringTag,@@unscopables,"sv},
{"CloseEvent"sv, {0xe0}, "#e000,Event,"sv,
 "#e000,length,name,prototype,"sv},
{"CloseEvent.prototype"sv, {0x60}, "#e000,Event.prototype,"sv,
 "#e000,constructor,#e0e0,wasClean,code,reason,#e000,@@toStringTag,"sv},
{"Comment"sv, {0x80}, "#8000,CharacterData,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"Comment.prototype"sv, {0x80}, "#8000,CharacterData.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8000,constructor,@@toStringTag,"sv},
{"CompressionStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,#f800,@@toStringTag,"sv},
{"Crypto"sv, {0xf8}, ""sv,
 "#f800,length,name,prototype,"sv},
{"Crypto.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#f8f8,subtle,getRandomValues,randomUUID,#f800,@@toStringTag,"sv},
{"CryptoKey.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#f8f8,type,extractable,algorithm,usages,#7800,@@for:nodejs.util.inspect.custom,#f800,@@toStringTag"
 ","sv},
{"CustomElementRegistry.prototype"sv, {0x80}, ""sv,
 "#8080,define,get,getName,initialize,upgrade,whenDefined,#8000,constructor,@@toStringTag,"sv},
{"CustomEvent"sv, {0xf8}, "#f800,Event,"sv,
 "#f800,length,name,prototype,"sv},
{"CustomEvent.prototype"sv, {0x78}, "#f800,Event.prototype,"sv,
 "#f800,constructor,#f8f8,detail,#8080,initCustomEvent,#f800,@@toStringTag,"sv},
{"DOMException"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,#fcfc,INDEX_SIZE_ERR,DOMSTRING_SIZE_ERR,HIERARCHY_REQUEST_ERR,WRONG_DOCUMENT_ERR,INVALID"
 "_CHARACTER_ERR,NO_DATA_ALLOWED_ERR,NO_MODIFICATION_ALLOWED_ERR,NOT_FOUND_ERR,NOT_SUPPORTED_ERR,INUSE_ATTRIBUTE_ERR,I"
 "NVALID_STATE_ERR,SYNTAX_ERR,INVALID_MODIFICATION_ERR,NAMESPACE_ERR,INVALID_ACCESS_ERR,VALIDATION_ERR,TYPE_MISMATCH_E"
 "RR,SECURITY_ERR,NETWORK_ERR,ABORT_ERR,URL_MISMATCH_ERR,QUOTA_EXCEEDED_ERR,TIMEOUT_ERR,INVALID_NODE_TYPE_ERR,DATA_CLO"
 "NE_ERR,"sv},
{"DOMException.prototype"sv, {0x7c}, "#fc00,Error.prototype,"sv,
 "#fc00,constructor,#fcfc,name,message,code,INDEX_SIZE_ERR,DOMSTRING_SIZE_ERR,HIERARCHY_REQUEST_ERR,WRONG_DOCUMENT_ERR"
 ",INVALID_CHARACTER_ERR,NO_DATA_ALLOWED_ERR,NO_MODIFICATION_ALLOWED_ERR,NOT_FOUND_ERR,NOT_SUPPORTED_ERR,INUSE_ATTRIBU"
 "TE_ERR,INVALID_STATE_ERR,SYNTAX_ERR,INVALID_MODIFICATION_ERR,NAMESPACE_ERR,INVALID_ACCESS_ERR,VALIDATION_ERR,TYPE_MI"
 "SMATCH_ERR,SECURITY_ERR,NETWORK_ERR,ABORT_ERR,URL_MISMATCH_ERR,QUOTA_EXCEEDED_ERR,TIMEOUT_ERR,INVALID_NODE_TYPE_ERR,"
 "DATA_CLONE_ERR,#fc00,@@toStringTag,"sv},
{"DOMRect"sv, {0x80}, "#8000,DOMRect.__proto__,"sv,
 "#8000,length,name,prototype,#8080,fromRect,"sv},
{"DOMRect.__proto__"sv, {0x80}, ""sv,
 "#8000,length,name,prototype,#8080,fromRect,"sv},
{"DOMRect.prototype"sv, {0x80}, "#8000,DOMRect.prototype.__proto__,"sv,
 "#8080,x,y,width,height,#8000,constructor,@@toStringTag,"sv},
{"DOMRect.prototype.__proto__"sv, {0x80}, ""sv,
 "#8080,x,y,width,height,top,right,bottom,left,toJSON,#8000,constructor,@@toStringTag,"sv},
{"DOMStringMap.prototype"sv, {0x80}, ""sv,
 "#8000,constructor,@@toStringTag,"sv},
{"DOMTokenList.prototype"sv, {0x80}, ""sv,
 "#8080,entries,keys,values,forEach,length,value,add,contains,item,remove,replace,supports,toggle,toString,#8000,const"
 "ructor,@@toStringTag,@@iterator,"sv},
{"DataView.prototype"sv, {0xdf}, ""sv,
 "#ff00,constructor,buffer,byteLength,byteOffset,getInt8,setInt8,getUint8,setUint8,getInt16,setInt16,getUint16,setUint"
 "16,getInt32,setInt32,getUint32,setUint32,#e000,getFloat16,setFloat16,#ff00,getFloat32,setFloat32,getFloat64,setFloat"
 "64,getBigInt64,setBigInt64,getBigUint64,setBigUint64,@@toStringTag,"sv},
{"Date"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,now,parse,UTC,"sv},
{"Date.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,toString,toDateString,toTimeString,toISOString,toUTCString,toGMTString,getDate,setDate,getDay,getF"
 "ullYear,setFullYear,getHours,setHours,getMilliseconds,setMilliseconds,getMinutes,setMinutes,getMonth,setMonth,getSec"
 "onds,setSeconds,getTime,setTime,getTimezoneOffset,getUTCDate,setUTCDate,getUTCDay,getUTCFullYear,setUTCFullYear,getU"
 "TCHours,setUTCHours,getUTCMilliseconds,setUTCMilliseconds,getUTCMinutes,setUTCMinutes,getUTCMonth,setUTCMonth,getUTC"
 "Seconds,setUTCSeconds,valueOf,getYear,setYear,toJSON,toLocaleString,toLocaleDateString,toLocaleTimeString,#c000,toTe"
 "mporalInstant,#ff00,@@toPrimitive,"sv},
{"DisposableStack.prototype"sv, {0xe0}, ""sv,
 "#e000,constructor,use,dispose,adopt,defer,move,disposed,@@dispose,@@toStringTag,"sv},
{"Document"sv, {0x80}, "#8000,Node,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,parseHTMLUnsafe,parseHTML,"sv},
{"Document.prototype"sv, {0x80}, "#8000,Node.prototype,EventTarget.prototype,"sv,
 "#8080,implementation,URL,documentURI,compatMode,characterSet,charset,inputEncoding,contentType,doctype,documentEleme"
 "nt,xmlEncoding,xmlVersion,xmlStandalone,domain,referrer,cookie,lastModified,readyState,title,dir,body,head,images,em"
 "beds,plugins,links,forms,scripts,currentScript,defaultView,designMode,onreadystatechange,anchors,applets,fgColor,lin"
 "kColor,vlinkColor,alinkColor,bgColor,all,scrollingElement,onpointerlockchange,onpointerlockerror,hidden,visibilitySt"
 "ate,wasDiscarded,prerendering,featurePolicy,webkitVisibilityState,webkitHidden,onbeforecopy,onbeforecut,onbeforepast"
 "e,onfreeze,onprerenderingchange,onresume,onsearch,onvisibilitychange,timeline,fullscreenEnabled,fullscreen,onfullscr"
 "eenchange,onfullscreenerror,webkitIsFullScreen,webkitCurrentFullScreenElement,webkitFullscreenEnabled,webkitFullscre"
 "enElement,onwebkitfullscreenchange,onwebkitfullscreenerror,rootElement,activeViewTransition,pictureInPictureEnabled,"
 "onabort,onbeforeinput,onbeforematch,onbeforetoggle,onblur,oncancel,oncanplay,oncanplaythrough,onchange,onclick,onclo"
 "se,oncommand,oncontentvisibilityautostatechange,oncontextlost,oncontextmenu,oncontextrestored,oncuechange,ondblclick"
 ",ondrag,ondragend,ondragenter,ondragleave,ondragover,ondragstart,ondrop,ondurationchange,onemptied,onended,onerror,o"
 "nfocus,onformdata,oninput,oninvalid,onkeydown,onkeypress,onkeyup,onload,onloadeddata,onloadedmetadata,onloadstart,on"
 "mousedown,onmouseenter,onmouseleave,onmousemove,onmouseout,onmouseover,onmouseup,onmousewheel,onpause,onplay,onplayi"
 "ng,onprogress,onratechange,onreset,onresize,onscroll,onscrollend,onsecuritypolicyviolation,onseeked,onseeking,onsele"
 "ct,onslotchange,onstalled,onsubmit,onsuspend,ontimeupdate,ontoggle,onvolumechange,onwaiting,onwebkitanimationend,onw"
 "ebkitanimationiteration,onwebkitanimationstart,onwebkittransitionend,onwheel,onauxclick,ongotpointercapture,onlostpo"
 "intercapture,onpointerdown,onpointermove,onpointerup,onpointercancel,onpointerover,onpointerout,onpointerenter,onpoi"
 "nterleave,onselectstart,onselectionchange,onanimationcancel,onanimationend,onanimationiteration,onanimationstart,ont"
 "ransitionrun,ontransitionstart,ontransitionend,ontransitioncancel,onbeforexrselect,oncopy,oncut,onpaste,children,fir"
 "stElementChild,lastElementChild,childElementCount,activeElement,styleSheets,pointerLockElement,fullscreenElement,ado"
 "ptedStyleSheets,pictureInPictureElement,customElementRegistry,fonts,adoptNode,append,captureEvents,caretPositionFrom"
 "Point,caretRangeFromPoint,clear,close,createAttribute,createAttributeNS,createCDATASection,createComment,createDocum"
 "entFragment,createElement,createElementNS,createEvent,createExpression,createNSResolver,createNodeIterator,createPro"
 "cessingInstruction,createRange,createTextNode,createTreeWalker,elementFromPoint,elementsFromPoint,evaluate,execComma"
 "nd,exitFullscreen,exitPictureInPicture,exitPointerLock,getAnimations,getElementById,getElementsByClassName,getElemen"
 "tsByName,getElementsByTagName,getElementsByTagNameNS,getSelection,hasFocus,hasStorageAccess,hasUnpartitionedCookieAc"
 "cess,importNode,moveBefore,open,prepend,queryCommandEnabled,queryCommandIndeterm,queryCommandState,queryCommandSuppo"
 "rted,queryCommandValue,querySelector,querySelectorAll,releaseEvents,replaceChildren,requestStorageAccess,startViewTr"
 "ansition,webkitCancelFullScreen,webkitExitFullscreen,write,writeln,#8000,constructor,#8080,fragmentDirective,onpoint"
 "errawupdate,browsingTopics,hasPrivateToken,hasRedemptionRecord,onscrollsnapchange,onscrollsnapchanging,ariaNotify,#8"
 "000,@@toStringTag,@@unscopables,"sv},
{"DocumentFragment.prototype"sv, {0x80}, "#8000,Node.prototype,EventTarget.prototype,"sv,
 "#8080,children,firstElementChild,lastElementChild,childElementCount,append,getElementById,moveBefore,prepend,querySe"
 "lector,querySelectorAll,replaceChildren,#8000,constructor,@@toStringTag,@@unscopables,"sv},
{"Element.prototype"sv, {0x80}, "#8000,Node.prototype,EventTarget.prototype,"sv,
 "#8080,namespaceURI,prefix,localName,tagName,id,className,classList,slot,attributes,shadowRoot,part,assignedSlot,inne"
 "rHTML,outerHTML,scrollTop,scrollLeft,scrollWidth,scrollHeight,clientTop,clientLeft,clientWidth,clientHeight,onbefore"
 "copy,onbeforecut,onbeforepaste,onsearch,elementTiming,customElementRegistry,onfullscreenchange,onfullscreenerror,onw"
 "ebkitfullscreenchange,onwebkitfullscreenerror,activeViewTransition,role,ariaAtomic,ariaAutoComplete,ariaBusy,ariaBra"
 "illeLabel,ariaBrailleRoleDescription,ariaChecked,ariaColCount,ariaColIndex,ariaColSpan,ariaCurrent,ariaDescription,a"
 "riaDisabled,ariaExpanded,ariaHasPopup,ariaHidden,ariaInvalid,ariaKeyShortcuts,ariaLabel,ariaLevel,ariaLive,ariaModal"
 ",ariaMultiLine,ariaMultiSelectable,ariaOrientation,ariaPlaceholder,ariaPosInSet,ariaPressed,ariaReadOnly,ariaRelevan"
 "t,ariaRequired,ariaRoleDescription,ariaRowCount,ariaRowIndex,ariaRowSpan,ariaSelected,ariaSetSize,ariaSort,ariaValue"
 "Max,ariaValueMin,ariaValueNow,ariaValueText,children,firstElementChild,lastElementChild,childElementCount,previousEl"
 "ementSibling,nextElementSibling,after,animate,append,attachShadow,before,checkVisibility,closest,computedStyleMap,ge"
 "tAnimations,getAttribute,getAttributeNS,getAttributeNames,getAttributeNode,getAttributeNodeNS,getBoundingClientRect,"
 "getClientRects,getElementsByClassName,getElementsByTagName,getElementsByTagNameNS,getHTML,hasAttribute,hasAttributeN"
 "S,hasAttributes,hasPointerCapture,insertAdjacentElement,insertAdjacentHTML,insertAdjacentText,matches,moveBefore,pre"
 "pend,querySelector,querySelectorAll,releasePointerCapture,remove,removeAttribute,removeAttributeNS,removeAttributeNo"
 "de,replaceChildren,replaceWith,requestFullscreen,requestPointerLock,scroll,scrollBy,scrollIntoView,scrollIntoViewIfN"
 "eeded,scrollTo,setAttribute,setAttributeNS,setAttributeNode,setAttributeNodeNS,setHTMLUnsafe,setPointerCapture,start"
 "ViewTransition,toggleAttribute,webkitMatchesSelector,webkitRequestFullScreen,webkitRequestFullscreen,currentCSSZoom,"
 "ariaColIndexText,ariaRowIndexText,ariaActionsElements,ariaActiveDescendantElement,ariaControlsElements,ariaDescribed"
 "ByElements,ariaDetailsElements,ariaErrorMessageElements,ariaFlowToElements,ariaLabelledByElements,ariaNotify,pseudo,"
 "setHTML,#8000,constructor,@@toStringTag,@@unscopables,"sv},
{"Error"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,captureStackTrace,#7800,prepareStackTrace,#e000,isError,#ffff,stackTraceLimit,"sv},
{"Error.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,name,message,toString,"sv},
{"ErrorEvent"sv, {0xc0}, "#c000,Event,"sv,
 "#c000,length,name,prototype,"sv},
{"ErrorEvent.prototype"sv, {0x40}, "#c000,Event.prototype,"sv,
 "#c000,constructor,#c0c0,message,filename,lineno,colno,error,#c000,@@toStringTag,"sv},
{"EvalError"sv, {0xff}, "#ff00,Error,"sv,
 "#ff00,length,name,prototype,"sv},
{"EvalError.prototype"sv, {0xff}, "#ff00,Error.prototype,"sv,
 "#ff00,constructor,name,message,#0300,toString,"sv},
{"Event"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,#fcfc,NONE,CAPTURING_PHASE,AT_TARGET,BUBBLING_PHASE,"sv},
{"Event.prototype"sv, {0x7c}, "#fc00,new Event,"sv,
 "#fc00,constructor,#f8f8,initEvent,#fcfc,stopImmediatePropagation,preventDefault,target,currentTarget,srcElement,type"
 ",cancelable,defaultPrevented,timeStamp,composedPath,returnValue,bubbles,composed,eventPhase,cancelBubble,#8080,NONE,"
 "CAPTURING_PHASE,AT_TARGET,BUBBLING_PHASE,#fcfc,stopPropagation,#7c7c,isTrusted,#7c00,@@for:nodejs.util.inspect.custo"
 "m,#fc00,@@toStringTag,"sv},
{"EventTarget"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,#7c7c,@@for:nodejs.event_target,"sv},
{"EventTarget.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,addEventListener,removeEventListener,#8080,when,#fcfc,dispatchEvent,#7c00,@@for:nodejs.inter"
 "nal.kHybridDispatch,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"File"sv, {0xf8}, "#f800,Blob,"sv,
 "#f800,length,name,prototype,"sv},
{"File.prototype"sv, {0x78}, "#f800,Blob.prototype,"sv,
 "#f800,constructor,#f8f8,name,lastModified,#8080,lastModifiedDate,webkitRelativePath,#7800,@@for:nodejs.util.inspect."
 "custom,#f800,@@toStringTag,"sv},
{"FileHandle"sv, {0x7c}, "#0e00,FileHandle.__proto__,#0c00,crypto:X509Certificate.__proto__,#7000,events:,"sv,
 "#7f00,length,name,prototype,#6000,isFileHandle,"sv},
{"FileHandle.__proto__"sv, {0x0e}, "#0c00,crypto:X509Certificate.__proto__,"sv,
 "#0e00,length,name,#0200,arguments,caller,#0e00,prototype,"sv},
{"FileHandle.prototype"sv, {0x7f}, "#0e00,FileHandle.prototype.__proto__,#0c00,crypto:X509Certificate.prototype.__proto__,#0600,crypto:KeyObject.prototy"
 "pe.__proto__.__proto__,#7000,events:prototype,#7f00,new FileHandle,"sv,
 "#7f00,constructor,getAsyncId,fd,appendFile,chmod,chown,datasync,sync,read,#7e00,readv,#7f00,readFile,#7c00,readLines"
 ",#7f00,stat,truncate,utimes,write,#7e00,writev,#7f00,writeFile,#0100,close,#7c00,readableWebStream,createReadStream,"
 "createWriteStream,#1c00,@@for:nodejs.asyncDispose,#6000,@@asyncDispose,"sv},
{"FileHandle.prototype.__proto__"sv, {0x0e}, "#0c00,crypto:X509Certificate.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#0e00,constructor,#0c0c,_events,_eventsCount,_maxListeners,setMaxListeners,getMaxListeners,emit,addListener,on,prepe"
 "ndListener,once,prependOnceListener,removeListener,off,removeAllListeners,listeners,rawListeners,listenerCount,event"
 "Names,"sv},
{"FinalizationRegistry.prototype"sv, {0xfc}, ""sv,
 "#fc00,constructor,register,unregister,@@toStringTag,"sv},
{"Float16Array"sv, {0xe0}, "#e000,TypedArray,"sv,
 "#e000,length,name,prototype,BYTES_PER_ELEMENT,"sv},
{"Float16Array.prototype"sv, {0xe0}, "#e000,TypedArray.prototype,"sv,
 "#e000,constructor,BYTES_PER_ELEMENT,"sv},
{"FocusEvent"sv, {0x80}, "#8000,UIEvent,Event,"sv,
 "#8000,length,name,prototype,"sv},
{"FocusEvent.prototype"sv, {0x80}, "#8000,UIEvent.prototype,Event.prototype,"sv,
 "#8080,relatedTarget,#8000,constructor,@@toStringTag,"sv},
{"FormData.prototype"sv, {0x78}, ""sv,
 "#fc00,constructor,#fcf8,append,delete,get,getAll,has,set,keys,values,entries,forEach,#7800,@@for:nodejs.util.inspect"
 ".custom,#fc04,@@iterator,#fc00,@@toStringTag,"sv},
{"Function.prototype"sv, {0xc0}, ""sv,
 "#ff00,length,name,constructor,apply,bind,call,toString,arguments,caller,@@hasInstance,"sv},
{"Generator.prototype"sv, {0xff}, "#ff00,Iterator.prototype,"sv,
 "#ff00,constructor,next,return,throw,@@toStringTag,"sv},
{"HTMLAnchorElement"sv, {0x80}, "#8000,HTMLElement,Element,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"HTMLAnchorElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,download,ping,rel,relList,referrerPolicy,text,coords,charset,name,rev,shape,target,href,origin,protocol,userna"
 "me,password,host,hostname,port,pathname,search,hash,hreflang,type,interestForElement,toString,#8000,constructor,#808"
 "0,hrefTranslate,attributionSrc,#8000,@@toStringTag,"sv},
{"HTMLBodyElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,text,link,vLink,aLink,bgColor,background,onblur,onerror,onfocus,onload,onresize,onscroll,onafterprint,onbefore"
 "print,onbeforeunload,onhashchange,onlanguagechange,onmessage,onmessageerror,onoffline,ononline,onpagehide,onpageshow"
 ",onpopstate,onrejectionhandled,onstorage,onunhandledrejection,onunload,ongamepadconnected,ongamepaddisconnected,#800"
 "0,constructor,@@toStringTag,"sv},
{"HTMLButtonElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,disabled,form,formAction,formEnctype,formMethod,formNoValidate,formTarget,name,type,value,willValidate,validit"
 "y,validationMessage,labels,popoverTargetElement,popoverTargetAction,commandForElement,command,interestForElement,che"
 "ckValidity,reportValidity,setCustomValidity,#8000,constructor,@@toStringTag,"sv},
{"HTMLCollection.prototype"sv, {0x80}, ""sv,
 "#8080,length,item,namedItem,#8000,constructor,@@toStringTag,@@iterator,"sv},
{"HTMLDivElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,align,#8000,constructor,@@toStringTag,"sv},
{"HTMLDocument"sv, {0x80}, "#8000,Document,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"HTMLDocument.prototype"sv, {0x80}, "#8000,Document.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8000,constructor,@@toStringTag,"sv},
{"HTMLElement"sv, {0x80}, "#8000,Element,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"HTMLElement.prototype"sv, {0x80}, "#8000,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,title,lang,translate,dir,hidden,inert,accessKey,draggable,spellcheck,autocapitalize,editContext,contentEditabl"
 "e,enterKeyHint,isContentEditable,inputMode,virtualKeyboardPolicy,offsetParent,offsetTop,offsetLeft,offsetWidth,offse"
 "tHeight,popover,innerText,outerText,writingSuggestions,onabort,onbeforeinput,onbeforematch,onbeforetoggle,onblur,onc"
 "ancel,oncanplay,oncanplaythrough,onchange,onclick,onclose,oncommand,oncontentvisibilityautostatechange,oncontextlost"
 ",oncontextmenu,oncontextrestored,oncuechange,ondblclick,ondrag,ondragend,ondragenter,ondragleave,ondragover,ondragst"
 "art,ondrop,ondurationchange,onemptied,onended,onerror,onfocus,onformdata,oninput,oninvalid,onkeydown,onkeypress,onke"
 "yup,onload,onloadeddata,onloadedmetadata,onloadstart,onmousedown,onmouseenter,onmouseleave,onmousemove,onmouseout,on"
 "mouseover,onmouseup,onmousewheel,onpause,onplay,onplaying,onprogress,onratechange,onreset,onresize,onscroll,onscroll"
 "end,onsecuritypolicyviolation,onseeked,onseeking,onselect,onslotchange,onstalled,onsubmit,onsuspend,ontimeupdate,ont"
 "oggle,onvolumechange,onwaiting,onwebkitanimationend,onwebkitanimationiteration,onwebkitanimationstart,onwebkittransi"
 "tionend,onwheel,onauxclick,ongotpointercapture,onlostpointercapture,onpointerdown,onpointermove,onpointerup,onpointe"
 "rcancel,onpointerover,onpointerout,onpointerenter,onpointerleave,onselectstart,onselectionchange,onanimationcancel,o"
 "nanimationend,onanimationiteration,onanimationstart,ontransitionrun,ontransitionstart,ontransitionend,ontransitionca"
 "ncel,onbeforexrselect,oncopy,oncut,onpaste,dataset,nonce,autofocus,tabIndex,style,attributeStyleMap,attachInternals,"
 "blur,click,focus,hidePopover,showPopover,togglePopover,autocorrect,onscrollsnapchange,onscrollsnapchanging,focusGrou"
 "p,focusGroupStart,#8000,constructor,#8080,onpointerrawupdate,#8000,@@toStringTag,"sv},
{"HTMLFormElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,acceptCharset,action,autocomplete,enctype,encoding,method,name,noValidate,target,rel,relList,elements,length,c"
 "heckValidity,reportValidity,requestSubmit,reset,submit,#8000,constructor,@@toStringTag,@@iterator,"sv},
{"HTMLHeadElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8000,constructor,@@toStringTag,"sv},
{"HTMLHtmlElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,version,#8000,constructor,@@toStringTag,"sv},
{"HTMLImageElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,alt,src,srcset,sizes,crossOrigin,useMap,isMap,width,height,naturalWidth,naturalHeight,complete,currentSrc,refe"
 "rrerPolicy,decoding,fetchPriority,loading,name,lowsrc,align,hspace,vspace,longDesc,border,x,y,decode,#8000,construct"
 "or,#8080,browsingTopics,attributionSrc,#8000,@@toStringTag,"sv},
{"HTMLInputElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,accept,alt,autocomplete,defaultChecked,checked,dirName,disabled,form,files,formAction,formEnctype,formMethod,f"
 "ormNoValidate,formTarget,height,indeterminate,list,max,maxLength,min,minLength,multiple,name,pattern,placeholder,rea"
 "dOnly,required,size,src,step,type,defaultValue,value,valueAsDate,valueAsNumber,width,willValidate,validity,validatio"
 "nMessage,labels,selectionStart,selectionEnd,selectionDirection,align,useMap,webkitdirectory,incremental,popoverTarge"
 "tElement,popoverTargetAction,checkValidity,reportValidity,select,setCustomValidity,setRangeText,setSelectionRange,sh"
 "owPicker,stepDown,stepUp,webkitEntries,createValueRange,#8000,constructor,@@toStringTag,"sv},
{"HTMLLIElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,value,type,#8000,constructor,@@toStringTag,"sv},
{"HTMLLabelElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,form,htmlFor,control,#8000,constructor,@@toStringTag,"sv},
{"HTMLScriptElement"sv, {0x80}, "#8000,HTMLElement,Element,Node,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,supports,"sv},
{"HTMLScriptElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,src,type,noModule,charset,async,defer,crossOrigin,text,referrerPolicy,fetchPriority,event,htmlFor,integrity,bl"
 "ocking,textContent,innerText,#8000,constructor,#8080,attributionSrc,#8000,@@toStringTag,"sv},
{"HTMLUListElement.prototype"sv, {0x80}, "#8000,HTMLElement.prototype,Element.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,compact,type,#8000,constructor,@@toStringTag,"sv},
{"Headers.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,append,delete,get,has,set,getSetCookie,keys,values,entries,forEach,#7c00,@@for:nodejs.util.i"
 "nspect.custom,#fc00,@@iterator,@@toStringTag,"sv},
{"History.prototype"sv, {0x80}, ""sv,
 "#8080,length,scrollRestoration,state,back,forward,go,pushState,replaceState,#8000,constructor,@@toStringTag,"sv},
{"IdleDeadline.prototype"sv, {0x80}, ""sv,
 "#8080,didTimeout,timeRemaining,#8000,constructor,@@toStringTag,"sv},
{"Immediate"sv, {0x7c}, ""sv,
 "#7f00,length,name,prototype,"sv},
{"Immediate.prototype"sv, {0x7f}, "#7f00,new Immediate,"sv,
 "#7f00,constructor,ref,unref,#7e00,hasRef,#1c1c,@@for:nodejs.dispose,#6060,@@dispose,"sv},
{"InputEvent.prototype"sv, {0x80}, "#8000,UIEvent.prototype,Event.prototype,"sv,
 "#8080,data,isComposing,inputType,dataTransfer,getTargetRanges,#8000,constructor,@@toStringTag,"sv},
{"IntersectionObserver.prototype"sv, {0x80}, ""sv,
 "#8080,root,rootMargin,scrollMargin,thresholds,delay,trackVisibility,disconnect,observe,takeRecords,unobserve,#8000,c"
 "onstructor,@@toStringTag,"sv},
{"Intl"sv, {0xfe}, ""sv,
 "#ff00,getCanonicalLocales,#fc00,supportedValuesOf,#ff00,DateTimeFormat,NumberFormat,Collator,#8000,v8BreakIterator,#"
 "ff00,PluralRules,#fe00,RelativeTimeFormat,ListFormat,Locale,#fc00,DisplayNames,Segmenter,#e000,DurationFormat,#fc00,"
 "@@toStringTag,"sv},
{"Iterator"sv, {0xf0}, ""sv,
 "#f000,length,name,prototype,from,#c000,concat,#8000,zip,zipKeyed,"sv},
{"Iterator Helper.prototype"sv, {0xf0}, "#f000,Iterator.prototype,"sv,
 "#f000,next,return,@@toStringTag,"sv},
{"Iterator.prototype"sv, {0xff}, ""sv,
 "#f000,constructor,reduce,toArray,forEach,some,every,find,map,filter,take,drop,flatMap,#8000,join,includes,#ff00,@@it"
 "erator,#f000,@@toStringTag,#e000,@@dispose,"sv},
{"JSON"sv, {0xff}, ""sv,
 "#ff00,parse,stringify,#f000,rawJSON,isRawJSON,#ff00,@@toStringTag,"sv},
{"KeyboardEvent"sv, {0x80}, "#8000,UIEvent,Event,"sv,
 "#8000,length,name,prototype,#8080,DOM_KEY_LOCATION_STANDARD,DOM_KEY_LOCATION_LEFT,DOM_KEY_LOCATION_RIGHT,DOM_KEY_LOC"
 "ATION_NUMPAD,"sv},
{"KeyboardEvent.prototype"sv, {0x80}, "#8000,UIEvent.prototype,Event.prototype,"sv,
 "#8080,key,code,location,ctrlKey,shiftKey,altKey,metaKey,repeat,isComposing,charCode,keyCode,DOM_KEY_LOCATION_STANDAR"
 "D,DOM_KEY_LOCATION_LEFT,DOM_KEY_LOCATION_RIGHT,DOM_KEY_LOCATION_NUMPAD,getModifierState,initKeyboardEvent,#8000,cons"
 "tructor,@@toStringTag,"sv},
{"Map"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,#f000,groupBy,#ff00,@@species,"sv},
{"Map.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,get,set,has,delete,clear,entries,forEach,keys,size,values,#c000,getOrInsert,getOrInsertComputed,#f"
 "f00,@@toStringTag,@@iterator,"sv},
{"Math"sv, {0xdf}, ""sv,
 "#ff00,abs,acos,acosh,asin,asinh,atan,atanh,atan2,ceil,cbrt,expm1,clz32,cos,cosh,exp,floor,#e000,f16round,#ff00,froun"
 "d,hypot,imul,log,log1p,log2,log10,max,min,pow,random,round,sign,sin,sinh,sqrt,#8000,sumPrecise,#ff00,tan,tanh,trunc,"
 "E,LN10,LN2,LOG10E,LOG2E,PI,SQRT1_2,SQRT2,@@toStringTag,"sv},
{"MessageChannel"sv, {0xfc}, ""sv,
 "#fc00,length,name,#3c00,arguments,caller,#fc00,prototype,"sv},
{"MessageChannel.prototype"sv, {0xfc}, ""sv,
 "#8080,port1,port2,#fc00,constructor,#e000,@@toStringTag,"sv},
{"MessageEvent"sv, {0xfc}, "#fc00,Event,"sv,
 "#fc00,length,name,prototype,"sv},
{"MessageEvent.prototype"sv, {0x7c}, "#fc00,Event.prototype,"sv,
 "#fc00,constructor,#fcfc,data,origin,lastEventId,source,ports,#8080,userActivation,#f0f0,initMessageEvent,#f000,@@toS"
 "tringTag,"sv},
{"MessagePort"sv, {0xfc}, "#7c00,MessagePort.__proto__,#fc00,EventTarget,"sv,
 "#fc00,length,name,#3c00,arguments,caller,#fc00,prototype,"sv},
{"MessagePort.__proto__"sv, {0x7c}, "#7c00,EventTarget,"sv,
 "#7c00,length,name,prototype,#7c7c,defaultMaxListeners,"sv},
{"MessagePort.prototype"sv, {0x7c}, "#7c00,MessagePort.prototype.__proto__,#fc00,EventTarget.prototype,"sv,
 "#fcfc,postMessage,start,#fc00,constructor,#7c7c,ref,unref,hasRef,#fcfc,onmessage,onmessageerror,close,#7c00,@@for:no"
 "dejs.util.inspect.custom,#e000,@@toStringTag,"sv},
{"MessagePort.prototype.__proto__"sv, {0x7c}, "#7c00,EventTarget.prototype,"sv,
 "#7c00,constructor,#7c7c,setMaxListeners,getMaxListeners,eventNames,listenerCount,off,removeListener,on,addListener,e"
 "mit,once,removeAllListeners,"sv},
{"MouseEvent.prototype"sv, {0x80}, "#8000,UIEvent.prototype,Event.prototype,"sv,
 "#8080,screenX,screenY,clientX,clientY,ctrlKey,shiftKey,altKey,metaKey,button,buttons,relatedTarget,pageX,pageY,x,y,o"
 "ffsetX,offsetY,movementX,movementY,fromElement,toElement,layerX,layerY,getModifierState,initMouseEvent,#8000,constru"
 "ctor,@@toStringTag,"sv},
{"MutationObserver.prototype"sv, {0x80}, ""sv,
 "#8080,disconnect,observe,takeRecords,#8000,constructor,@@toStringTag,"sv},
{"MutationRecord.prototype"sv, {0x80}, ""sv,
 "#8080,type,target,addedNodes,removedNodes,previousSibling,nextSibling,attributeName,attributeNamespace,oldValue,#800"
 "0,constructor,@@toStringTag,"sv},
{"NamedNodeMap.prototype"sv, {0x80}, ""sv,
 "#8080,length,getNamedItem,getNamedItemNS,item,removeNamedItem,removeNamedItemNS,setNamedItem,setNamedItemNS,#8000,co"
 "nstructor,@@toStringTag,@@iterator,"sv},
{"Navigator"sv, {0xf0}, ""sv,
 "#f000,length,name,prototype,"sv},
{"Navigator.prototype"sv, {0x70}, ""sv,
 "#8080,vendorSub,productSub,vendor,maxTouchPoints,scheduling,userActivation,geolocation,doNotTrack,webkitTemporarySto"
 "rage,webkitPersistentStorage,windowControlsOverlay,#f000,constructor,#8080,cpuPerformance,deprecatedRunAdAuctionEnfo"
 "rcesKAnonymity,protectedAudience,clipboard,credentials,keyboard,managed,mediaDevices,serviceWorker,virtualKeyboard,w"
 "akeLock,deviceMemory,userAgentData,#f0f0,hardwareConcurrency,#8080,cookieEnabled,appCodeName,appName,appVersion,#e0e"
 "0,locks,#8080,storage,gpu,login,ink,mediaCapabilities,permissions,devicePosture,hid,mediaSession,presentation,serial"
 ",usb,xr,storageBuckets,adAuctionComponents,runAdAuction,canLoadAdAuctionFencedFrame,clearAppBadge,getBattery,getUser"
 "Media,requestMIDIAccess,requestMediaKeySystemAccess,setAppBadge,webkitGetUserMedia,clearOriginJoinedAdInterestGroups"
 ",createAuctionNonce,joinAdInterestGroup,leaveAdInterestGroup,updateAdInterestGroups,deprecatedReplaceInURN,deprecate"
 "dURNToURL,getInstalledRelatedApps,getInterestGroupAdAuctionData,registerProtocolHandler,unregisterProtocolHandler,#8"
 "000,@@toStringTag,#f0f0,language,languages,#8080,onLine,webdriver,plugins,mimeTypes,pdfViewerEnabled,connection,getG"
 "amepads,javaEnabled,sendBeacon,vibrate,#f0f0,userAgent,platform,#8080,product,"sv},
{"Node"sv, {0x80}, "#8000,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,ELEMENT_NODE,ATTRIBUTE_NODE,TEXT_NODE,CDATA_SECTION_NODE,ENTITY_REFERENCE_NODE,ENT"
 "ITY_NODE,PROCESSING_INSTRUCTION_NODE,COMMENT_NODE,DOCUMENT_NODE,DOCUMENT_TYPE_NODE,DOCUMENT_FRAGMENT_NODE,NOTATION_N"
 "ODE,DOCUMENT_POSITION_DISCONNECTED,DOCUMENT_POSITION_PRECEDING,DOCUMENT_POSITION_FOLLOWING,DOCUMENT_POSITION_CONTAIN"
 "S,DOCUMENT_POSITION_CONTAINED_BY,DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC,"sv},
{"Node.prototype"sv, {0x80}, "#8000,EventTarget.prototype,"sv,
 "#8080,nodeType,nodeName,baseURI,isConnected,ownerDocument,parentNode,parentElement,childNodes,firstChild,lastChild,p"
 "reviousSibling,nextSibling,nodeValue,textContent,ELEMENT_NODE,ATTRIBUTE_NODE,TEXT_NODE,CDATA_SECTION_NODE,ENTITY_REF"
 "ERENCE_NODE,ENTITY_NODE,PROCESSING_INSTRUCTION_NODE,COMMENT_NODE,DOCUMENT_NODE,DOCUMENT_TYPE_NODE,DOCUMENT_FRAGMENT_"
 "NODE,NOTATION_NODE,DOCUMENT_POSITION_DISCONNECTED,DOCUMENT_POSITION_PRECEDING,DOCUMENT_POSITION_FOLLOWING,DOCUMENT_P"
 "OSITION_CONTAINS,DOCUMENT_POSITION_CONTAINED_BY,DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC,appendChild,cloneNode,comp"
 "areDocumentPosition,contains,getRootNode,hasChildNodes,insertBefore,isDefaultNamespace,isEqualNode,isSameNode,lookup"
 "NamespaceURI,lookupPrefix,normalize,removeChild,replaceChild,#8000,constructor,@@toStringTag,"sv},
{"NodeList.prototype"sv, {0x80}, ""sv,
 "#8080,entries,keys,values,forEach,length,item,#8000,constructor,@@toStringTag,@@iterator,"sv},
{"Number"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,isFinite,isInteger,isNaN,isSafeInteger,parseFloat,parseInt,MAX_VALUE,MIN_VALUE,NaN,NEGAT"
 "IVE_INFINITY,POSITIVE_INFINITY,MAX_SAFE_INTEGER,MIN_SAFE_INTEGER,EPSILON,"sv},
{"Number.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,toExponential,toFixed,toPrecision,toString,valueOf,toLocaleString,"sv},
{"Object"sv, {0xfb}, ""sv,
 "#ff00,length,name,prototype,assign,getOwnPropertyDescriptor,getOwnPropertyDescriptors,getOwnPropertyNames,getOwnProp"
 "ertySymbols,#fc00,hasOwn,#ff00,is,preventExtensions,seal,create,defineProperties,defineProperty,freeze,getPrototypeO"
 "f,setPrototypeOf,isExtensible,isFrozen,isSealed,keys,entries,#fe00,fromEntries,#ff00,values,#f000,groupBy,"sv},
{"Object.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,__defineGetter__,__defineSetter__,hasOwnProperty,__lookupGetter__,__lookupSetter__,isPrototypeOf,p"
 "ropertyIsEnumerable,toString,valueOf,__proto__,toLocaleString,"sv},
{"Performance.prototype"sv, {0x78}, "#fc00,EventTarget.prototype,"sv,
 "#fc00,constructor,#8080,timing,navigation,memory,eventCounts,interactionCount,#fcf8,clearMarks,clearMeasures,clearRe"
 "sourceTimings,getEntries,getEntriesByName,getEntriesByType,mark,measure,now,setResourceTimingBufferSize,#fcfc,timeOr"
 "igin,toJSON,#7c00,eventLoopUtilization,nodeTiming,markResourceTiming,timerify,#f8f8,onresourcetimingbufferfull,#7c00"
 ",@@for:nodejs.util.inspect.custom,#f800,@@toStringTag,"sv},
{"PerformanceEntry.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#8000,@@toStringTag,#f8f8,name,entryType,startTime,duration,#8080,navigationId,#f8f8,toJSON,#7800,"
 "@@for:nodejs.util.inspect.custom,"sv},
{"PerformanceMark"sv, {0xf8}, "#f800,PerformanceEntry,"sv,
 "#f800,length,name,prototype,"sv},
{"PerformanceMark.prototype"sv, {0x78}, "#f800,PerformanceEntry.prototype,"sv,
 "#f800,constructor,#f8f8,detail,#7800,toJSON,#f800,@@toStringTag,"sv},
{"PerformanceObserver"sv, {0xf8}, ""sv,
 "#f800,length,name,prototype,#f880,supportedEntryTypes,"sv},
{"PerformanceObserver.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#f8f8,observe,disconnect,takeRecords,#7800,@@for:nodejs.util.inspect.custom,#f800,@@toStringTag,"sv},
{"PerformanceObserverEntryList.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#f8f8,getEntries,getEntriesByType,getEntriesByName,#7800,@@for:nodejs.util.inspect.custom,#f800,@@"
 "toStringTag,"sv},
{"PerformanceResourceTiming.prototype"sv, {0x78}, "#f800,PerformanceEntry.prototype,"sv,
 "#f800,constructor,#7800,name,startTime,duration,#f8f8,initiatorType,workerStart,redirectStart,redirectEnd,fetchStart"
 ",domainLookupStart,domainLookupEnd,connectStart,connectEnd,secureConnectionStart,nextHopProtocol,requestStart,#e0e0,"
 "finalResponseHeadersStart,firstInterimResponseStart,#f8f8,responseStart,responseEnd,encodedBodySize,decodedBodySize,"
 "#8080,serverTiming,#f8f8,transferSize,#f0f0,deliveryType,responseStatus,#e0e0,renderBlockingStatus,contentType,conte"
 "ntEncoding,#f8f8,toJSON,#8080,workerRouterEvaluationStart,workerCacheLookupStart,workerMatchedSourceType,workerFinal"
 "SourceType,#f800,@@toStringTag,"sv},
{"PointerEvent"sv, {0x80}, "#8000,MouseEvent,UIEvent,Event,"sv,
 "#8000,length,name,prototype,"sv},
{"PointerEvent.prototype"sv, {0x80}, "#8000,MouseEvent.prototype,UIEvent.prototype,Event.prototype,"sv,
 "#8080,pointerId,width,height,pressure,tiltX,tiltY,azimuthAngle,altitudeAngle,tangentialPressure,twist,pointerType,is"
 "Primary,persistentDeviceId,getPredictedEvents,#8000,constructor,#8080,getCoalescedEvents,#8000,@@toStringTag,"sv},
{"ProgressEvent"sv, {0x80}, "#8000,Event,"sv,
 "#8000,length,name,prototype,"sv},
{"ProgressEvent.prototype"sv, {0x80}, "#8000,Event.prototype,"sv,
 "#8080,lengthComputable,loaded,total,#8000,constructor,@@toStringTag,"sv},
{"Promise"sv, {0xfd}, ""sv,
 "#ff00,length,name,prototype,all,#fe00,allSettled,#fc00,any,#ff00,race,resolve,reject,#f000,withResolvers,#e000,try,#"
 "ff00,@@species,"sv},
{"Promise.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,then,catch,finally,@@toStringTag,"sv},
{"PromiseRejectionEvent.prototype"sv, {0x80}, "#8000,Event.prototype,"sv,
 "#8080,promise,reason,#8000,constructor,@@toStringTag,"sv},
{"Proxy"sv, {0xff}, ""sv,
 "#ff00,length,name,revocable,"sv},
{"QuotaExceededError"sv, {0xc0}, "#c000,DOMException,"sv,
 "#c000,length,name,prototype,"sv},
{"QuotaExceededError.prototype"sv, {0x40}, "#c000,DOMException.prototype,Error.prototype,"sv,
 "#c000,constructor,#c0c0,quota,requested,#c000,@@toStringTag,"sv},
{"ReadableByteStreamController.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,byobRequest,desiredSize,close,enqueue,error,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@t"
 "oStringTag,"sv},
{"ReadableStream"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,#7878,from,"sv},
{"ReadableStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,locked,cancel,getReader,pipeThrough,pipeTo,tee,#fcf8,values,#7c00,@@for:nodejs.stream.distur"
 "bed,@@for:nodejs.stream.errored,@@for:nodejs.stream.readable,#6000,@@for:nodejs.webstream.controllerErrorFunction,@@"
 "for:nodejs.webstream.isClosedPromise,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@asyncIterator,@@toStringTag,"sv},
{"ReadableStreamBYOBReader.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,read,releaseLock,closed,cancel,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"ReadableStreamBYOBRequest.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,view,respond,respondWithNewView,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"ReadableStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,desiredSize,close,enqueue,error,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"Reflect"sv, {0xff}, ""sv,
 "#ff00,defineProperty,deleteProperty,apply,construct,get,getOwnPropertyDescriptor,getPrototypeOf,has,isExtensible,own"
 "Keys,preventExtensions,set,setPrototypeOf,#fc00,@@toStringTag,"sv},
{"RegExp"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,input,$_,lastMatch,$&,lastParen,$+,leftContext,$`,rightContext,$',$1,$2,$3,$4,$5,$6,$7,$"
 "8,$9,#e000,escape,#ff00,@@species,"sv},
{"RegExp.prototype"sv, {0xe7}, ""sv,
 "#ff00,constructor,exec,dotAll,flags,global,#fc00,hasIndices,#ff00,ignoreCase,multiline,source,sticky,unicode,#f800,u"
 "nicodeSets,#ff00,compile,toString,test,@@match,#fe00,@@matchAll,#ff00,@@replace,@@search,@@split,"sv},
{"Request.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,method,url,headers,destination,referrer,referrerPolicy,mode,credentials,cache,redirect,integ"
 "rity,keepalive,isReloadNavigation,isHistoryNavigation,signal,body,bodyUsed,duplex,clone,blob,arrayBuffer,text,#8080,"
 "targetAddressSpace,#fcfc,json,formData,#f8f8,bytes,#c0c0,textStream,#7c7c,attribute,#7800,@@for:nodejs.util.inspect."
 "custom,#fc00,@@toStringTag,"sv},
{"ResizeObserver.prototype"sv, {0x80}, ""sv,
 "#8080,disconnect,observe,unobserve,#8000,constructor,@@toStringTag,"sv},
{"Response"sv, {0xfc}, ""sv,
 "#fc00,length,name,prototype,#fcfc,error,json,redirect,"sv},
{"Response.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,type,url,redirected,status,ok,statusText,headers,body,bodyUsed,clone,blob,arrayBuffer,text,j"
 "son,formData,#f8f8,bytes,#c0c0,textStream,#7800,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"Scheduler.prototype"sv, {0x80}, ""sv,
 "#8080,postTask,yield,#8000,constructor,@@toStringTag,"sv},
{"Set"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,@@species,"sv},
{"Set.prototype"sv, {0xef}, ""sv,
 "#ff00,constructor,has,add,delete,#f000,difference,#ff00,clear,entries,forEach,#f000,intersection,isSubsetOf,isSupers"
 "etOf,isDisjointFrom,#ff00,size,#f000,symmetricDifference,union,#ff00,values,keys,@@toStringTag,@@iterator,"sv},
{"ShadowRoot"sv, {0x80}, "#8000,DocumentFragment,Node,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"ShadowRoot.prototype"sv, {0x80}, "#8000,DocumentFragment.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,mode,host,onslotchange,innerHTML,delegatesFocus,slotAssignment,serializable,clonable,activeElement,styleSheets"
 ",pointerLockElement,fullscreenElement,adoptedStyleSheets,pictureInPictureElement,customElementRegistry,elementFromPo"
 "int,elementsFromPoint,getAnimations,getHTML,getSelection,setHTMLUnsafe,setHTML,#8000,constructor,#8080,referenceTarg"
 "et,#8000,@@toStringTag,"sv},
{"SharedArrayBuffer"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,@@species,"sv},
{"SharedArrayBuffer.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,byteLength,slice,#7800,maxByteLength,growable,grow,#7f00,@@toStringTag,"sv},
{"Storage"sv, {0xc0}, ""sv,
 "#c000,length,name,prototype,"sv},
{"Storage.prototype"sv, {0xc0}, ""sv,
 "#c0c0,length,clear,getItem,key,removeItem,setItem,#c000,constructor,#8000,@@toStringTag,"sv},
{"String"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,fromCharCode,fromCodePoint,raw,"sv},
{"String.prototype"sv, {0xfa}, ""sv,
 "#ff00,length,constructor,anchor,#fc00,at,#ff00,big,blink,bold,charAt,charCodeAt,codePointAt,concat,endsWith,fontcolo"
 "r,fontsize,fixed,includes,indexOf,#f800,isWellFormed,#ff00,italics,lastIndexOf,link,localeCompare,match,#fe00,matchA"
 "ll,#ff00,normalize,padEnd,padStart,repeat,replace,#fc00,replaceAll,#ff00,search,slice,small,split,strike,sub,substr,"
 "substring,sup,startsWith,toString,#f800,toWellFormed,#ff00,trim,trimStart,trimLeft,trimEnd,trimRight,toLocaleLowerCa"
 "se,toLocaleUpperCase,toLowerCase,toUpperCase,valueOf,@@iterator,"sv},
{"SubtleCrypto"sv, {0xf8}, ""sv,
 "#f800,length,name,prototype,#e0e0,supports,"sv},
{"SubtleCrypto.prototype"sv, {0x78}, ""sv,
 "#f800,constructor,#f8f8,encrypt,decrypt,sign,verify,digest,generateKey,deriveKey,deriveBits,importKey,exportKey,wrap"
 "Key,unwrapKey,#e0e0,getPublicKey,encapsulateBits,encapsulateKey,decapsulateBits,decapsulateKey,#f800,@@toStringTag,"sv},
{"SuppressedError"sv, {0xe0}, "#e000,Error,"sv,
 "#e000,length,name,prototype,"sv},
{"SuppressedError.prototype"sv, {0xe0}, "#e000,Error.prototype,"sv,
 "#e000,constructor,name,message,"sv},
{"Symbol"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,for,keyFor,asyncIterator,hasInstance,isConcatSpreadable,iterator,match,#fe00,matchAll,#f"
 "f00,replace,search,species,split,toPrimitive,toStringTag,unscopables,#fc00,dispose,asyncDispose,"sv},
{"Symbol.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,toString,valueOf,#fe00,description,#ff00,@@toStringTag,@@toPrimitive,"sv},
{"TaskController"sv, {0x80}, "#8000,AbortController,"sv,
 "#8000,length,name,prototype,"sv},
{"TaskController.prototype"sv, {0x80}, "#8000,AbortController.prototype,"sv,
 "#8080,setPriority,#8000,constructor,@@toStringTag,"sv},
{"TaskPriorityChangeEvent.prototype"sv, {0x80}, "#8000,Event.prototype,"sv,
 "#8080,previousPriority,#8000,constructor,@@toStringTag,"sv},
{"TaskSignal"sv, {0x80}, "#8000,AbortSignal,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,any,"sv},
{"TaskSignal.prototype"sv, {0x80}, "#8000,AbortSignal.prototype,EventTarget.prototype,"sv,
 "#8080,priority,onprioritychange,#8000,constructor,@@toStringTag,"sv},
{"Temporal"sv, {0xc0}, ""sv,
 "#c000,Now,PlainDate,PlainTime,PlainDateTime,ZonedDateTime,Duration,Instant,PlainYearMonth,PlainMonthDay,@@toStringTa"
 "g,"sv},
{"Text.prototype"sv, {0x80}, "#8000,CharacterData.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,wholeText,assignedSlot,splitText,#8000,constructor,@@toStringTag,"sv},
{"TextDecoder"sv, {0xfc}, ""sv,
 "#fe00,length,name,prototype,"sv},
{"TextDecoder.prototype"sv, {0x7e}, ""sv,
 "#fe00,constructor,#fefe,decode,encoding,fatal,ignoreBOM,#7e00,@@for:nodejs.util.inspect.custom,#fe00,@@toStringTag,"sv},
{"TextDecoderStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#8000,@@toStringTag,#fcfc,encoding,fatal,ignoreBOM,readable,writable,#7c00,@@for:nodejs.util.inspe"
 "ct.custom,"sv},
{"TextEncoder.prototype"sv, {0x7e}, ""sv,
 "#fe00,constructor,#fefe,encoding,encode,encodeInto,#7e00,@@for:nodejs.util.inspect.custom,#fe00,@@toStringTag,"sv},
{"TextEncoderStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#8000,@@toStringTag,#fcfc,encoding,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,"sv},
{"Timeout"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,"sv},
{"Timeout.prototype"sv, {0x7f}, "#7f00,new Timeout,"sv,
 "#7f00,constructor,#7f03,refresh,unref,ref,#7e02,hasRef,#7f7f,close,#7f03,@@for:nodejs.util.inspect.custom,#1c1c,@@fo"
 "r:nodejs.dispose,#6060,@@dispose,#7e7e,@@toPrimitive,"sv},
{"TransformStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"TransformStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,desiredSize,enqueue,error,terminate,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringT"
 "ag,"sv},
{"TypedArray"sv, {0xff}, ""sv,
 "#ff00,length,name,prototype,of,from,@@species,"sv},
{"TypedArray.prototype"sv, {0xf2}, ""sv,
 "#ff00,constructor,buffer,byteLength,byteOffset,length,entries,keys,values,#fc00,at,#ff00,copyWithin,every,fill,filte"
 "r,find,findIndex,#fc00,findLast,findLastIndex,#ff00,forEach,includes,indexOf,join,lastIndexOf,map,reverse,reduce,red"
 "uceRight,set,slice,some,sort,subarray,#f800,toReversed,toSorted,with,#ff00,toLocaleString,toString,@@toStringTag,@@i"
 "terator,"sv},
{"UIEvent.prototype"sv, {0x80}, "#8000,Event.prototype,"sv,
 "#8080,view,detail,sourceCapabilities,which,initUIEvent,#8000,constructor,#8080,pseudoTarget,#8000,@@toStringTag,"sv},
{"URL"sv, {0x7c}, ""sv,
 "#ff00,length,name,prototype,#f8f8,parse,#fcfc,canParse,createObjectURL,revokeObjectURL,"sv},
{"URL.prototype"sv, {0x7f}, ""sv,
 "#ff00,constructor,#ffff,toString,href,origin,protocol,username,password,host,hostname,port,pathname,search,searchPar"
 "ams,hash,toJSON,#7f00,@@for:nodejs.util.inspect.custom,#ff00,@@toStringTag,"sv},
{"URLPattern"sv, {0xe0}, ""sv,
 "#e000,length,name,#2000,arguments,caller,#e000,prototype,"sv},
{"URLPattern.prototype"sv, {0xe0}, ""sv,
 "#e0e0,protocol,username,password,hostname,port,pathname,search,hash,hasRegExpGroups,exec,test,#e000,constructor,@@to"
 "StringTag,"sv},
{"URLSearchParams"sv, {0xfc}, ""sv,
 "#ff00,length,name,prototype,"sv},
{"URLSearchParams.prototype"sv, {0x7f}, ""sv,
 "#ff00,constructor,#fcfc,size,#ffff,append,delete,get,getAll,has,set,sort,entries,forEach,keys,values,toString,#7f00,"
 "@@for:nodejs.util.inspect.custom,#ff00,@@toStringTag,@@iterator,"sv},
{"Uint8Array"sv, {0xff}, "#ff00,TypedArray,"sv,
 "#ff00,length,name,prototype,BYTES_PER_ELEMENT,#c000,fromBase64,fromHex,"sv},
{"Uint8Array.prototype"sv, {0xff}, "#ff00,TypedArray.prototype,"sv,
 "#ff00,constructor,BYTES_PER_ELEMENT,#c000,toBase64,setFromBase64,toHex,setFromHex,"sv},
{"WeakMap.prototype"sv, {0xfe}, ""sv,
 "#ff00,constructor,delete,get,set,has,#c000,getOrInsert,getOrInsertComputed,#ff00,@@toStringTag,"sv},
{"WeakRef.prototype"sv, {0xfc}, ""sv,
 "#fc00,constructor,deref,@@toStringTag,"sv},
{"WeakSet.prototype"sv, {0xff}, ""sv,
 "#ff00,constructor,delete,has,add,@@toStringTag,"sv},
{"WebAssembly"sv, {0xf3}, ""sv,
 "#fffe,compile,validate,instantiate,#ff00,Module,Instance,Table,Memory,#fe00,Global,#fc00,Tag,#f000,JSTag,#fc00,Excep"
 "tion,#ff00,CompileError,LinkError,RuntimeError,#fcfc,compileStreaming,instantiateStreaming,#e000,Suspending,#e0e0,pr"
 "omising,#e000,SuspendError,#ff00,@@toStringTag,"sv},
{"WebSocket"sv, {0xf0}, "#f000,EventTarget,"sv,
 "#f000,length,name,prototype,#f0f0,CONNECTING,OPEN,CLOSING,CLOSED,"sv},
{"WebSocket.prototype"sv, {0x70}, "#f000,EventTarget.prototype,"sv,
 "#f000,constructor,#f0f0,close,send,readyState,bufferedAmount,url,extensions,protocol,onopen,onerror,onclose,onmessag"
 "e,binaryType,CONNECTING,OPEN,CLOSING,CLOSED,#4000,@@for:nodejs.ref,@@for:nodejs.unref,#f000,@@toStringTag,"sv},
{"Window"sv, {0x80}, "#8000,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,TEMPORARY,PERSISTENT,"sv},
{"Window.prototype"sv, {0x80}, "#8000,Window.prototype.__proto__,EventTarget.prototype,"sv,
 "#8080,TEMPORARY,PERSISTENT,#8000,constructor,@@toStringTag,"sv},
{"Window.prototype.__proto__"sv, {0x80}, "#8000,EventTarget.prototype,"sv,
 "#8000,@@toStringTag,"sv},
{"Worker"sv, {0x80}, "#8000,EventTarget,"sv,
 "#8000,length,name,prototype,"sv},
{"Worker.prototype"sv, {0x80}, "#8000,EventTarget.prototype,"sv,
 "#8080,onmessage,postMessage,terminate,#8000,constructor,#8080,onerror,#8000,@@toStringTag,"sv},
{"WritableStream.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,locked,abort,close,getWriter,#7000,@@for:nodejs.stream.errored,@@for:nodejs.stream.writable,"
 "#6000,@@for:nodejs.webstream.controllerErrorFunction,@@for:nodejs.webstream.isClosedPromise,#7c00,@@for:nodejs.util."
 "inspect.custom,#fc00,@@toStringTag,"sv},
{"WritableStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,signal,error,#7c00,@@for:nodejs.util.inspect.custom,#fc00,@@toStringTag,"sv},
{"WritableStreamDefaultWriter.prototype"sv, {0x7c}, ""sv,
 "#fc00,constructor,#fcfc,closed,desiredSize,ready,abort,close,releaseLock,write,#7c00,@@for:nodejs.util.inspect.custo"
 "m,#fc00,@@toStringTag,"sv},
{"XMLHttpRequest"sv, {0x80}, "#8000,XMLHttpRequest.__proto__,EventTarget,"sv,
 "#8000,length,name,prototype,#8080,UNSENT,OPENED,HEADERS_RECEIVED,LOADING,DONE,"sv},
{"XMLHttpRequest.prototype"sv, {0x80}, "#8000,XMLHttpRequest.prototype.__proto__,EventTarget.prototype,"sv,
 "#8080,onreadystatechange,readyState,timeout,withCredentials,upload,responseURL,status,statusText,responseType,respon"
 "se,responseText,UNSENT,OPENED,HEADERS_RECEIVED,LOADING,DONE,abort,getAllResponseHeaders,getResponseHeader,open,overr"
 "ideMimeType,send,setRequestHeader,#8000,constructor,#8080,responseXML,setAttributionReporting,setPrivateToken,#8000,"
 "@@toStringTag,"sv},
{"XMLHttpRequest.prototype.__proto__"sv, {0x80}, "#8000,EventTarget.prototype,"sv,
 "#8080,onloadstart,onprogress,onabort,onerror,onload,ontimeout,onloadend,#8000,constructor,@@toStringTag,"sv},
{"assert/strict:"sv, {0x70}, ""sv,
 "#7c00,length,name,prototype,#7c7c,AssertionError,#3c3c,CallTracker,#7c7c,ok,fail,equal,notEqual,deepEqual,notDeepEqu"
 "al,deepStrictEqual,notDeepStrictEqual,strictEqual,notStrictEqual,#7070,partialDeepStrictEqual,#7c7c,match,doesNotMat"
 "ch,throws,rejects,doesNotThrow,doesNotReject,ifError,#7070,Assert,#7c7c,strict,"sv},
{"assert/strict:Assert"sv, {0x70}, ""sv,
 "#7000,length,name,prototype,"sv},
{"assert/strict:Assert.prototype"sv, {0x70}, ""sv,
 "#7000,constructor,#7070,fail,ok,equal,notEqual,deepEqual,notDeepEqual,deepStrictEqual,notDeepStrictEqual,strictEqual"
 ",notStrictEqual,partialDeepStrictEqual,throws,rejects,doesNotThrow,doesNotReject,ifError,match,doesNotMatch,"sv},
{"assert/strict:AssertionError"sv, {0x7c}, "#7c00,Error,"sv,
 "#7c00,length,name,prototype,"sv},
{"assert/strict:AssertionError.prototype"sv, {0x7c}, "#7c00,Error.prototype,"sv,
 "#7c00,constructor,toString,@@for:nodejs.util.inspect.custom,"sv},
{"assert/strict:CallTracker"sv, {0x3c}, "#3800,assert:CallTracker.__proto__,"sv,
 "#3c00,length,name,prototype,"sv},
{"assert/strict:CallTracker.prototype"sv, {0x3c}, ""sv,
 "#3c00,constructor,reset,getCalls,calls,report,verify,"sv},
{"assert/strict:ok"sv, {0x30}, ""sv,
 "#3c00,length,name,prototype,#3c3c,AssertionError,CallTracker,ok,fail,equal,notEqual,deepEqual,notDeepEqual,deepStric"
 "tEqual,notDeepStrictEqual,strictEqual,notStrictEqual,#3030,partialDeepStrictEqual,#3c3c,match,doesNotMatch,throws,re"
 "jects,doesNotThrow,doesNotReject,ifError,strict,#3030,Assert,"sv},
{"assert/strict:prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,"sv},
{"assert:"sv, {0x70}, ""sv,
 "#7f00,length,name,prototype,#7f7f,AssertionError,#3e3e,CallTracker,#7f7f,ok,fail,equal,notEqual,deepEqual,notDeepEqu"
 "al,deepStrictEqual,notDeepStrictEqual,strictEqual,notStrictEqual,#7070,partialDeepStrictEqual,#7e7e,match,doesNotMat"
 "ch,#7f7f,throws,rejects,doesNotThrow,doesNotReject,ifError,strict,#7070,Assert,"sv},
{"assert:AssertionError"sv, {0x7c}, "#7f00,Error,"sv,
 "#7f00,length,name,prototype,"sv},
{"assert:AssertionError.prototype"sv, {0x7f}, "#7f00,Error.prototype,"sv,
 "#7f00,constructor,#7e00,toString,@@for:nodejs.util.inspect.custom,"sv},
{"assert:CallTracker"sv, {0x3c}, "#3800,assert:CallTracker.__proto__,"sv,
 "#3e00,length,name,prototype,"sv},
{"assert:CallTracker.__proto__"sv, {0x38}, ""sv,
 "#3800,length,name,prototype,"sv},
{"assert:CallTracker.prototype"sv, {0x3e}, ""sv,
 "#3e00,constructor,#3c00,reset,getCalls,#3e00,calls,report,verify,"sv},
{"assert:ok"sv, {0x30}, ""sv,
 "#3f00,length,name,prototype,#3f3f,AssertionError,#3e3e,CallTracker,#3f3f,ok,fail,equal,notEqual,deepEqual,notDeepEqu"
 "al,deepStrictEqual,notDeepStrictEqual,strictEqual,notStrictEqual,#3030,partialDeepStrictEqual,#3e3e,match,doesNotMat"
 "ch,#3f3f,throws,rejects,doesNotThrow,doesNotReject,ifError,strict,#3030,Assert,"sv},
{"assert:prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,"sv},
{"assert:strict"sv, {0x70}, ""sv,
 "#7f00,length,name,prototype,#7f7f,AssertionError,#3e3e,CallTracker,#7f7f,ok,fail,equal,notEqual,deepEqual,notDeepEqu"
 "al,deepStrictEqual,notDeepStrictEqual,strictEqual,notStrictEqual,#7070,partialDeepStrictEqual,#7e7e,match,doesNotMat"
 "ch,#7f7f,throws,rejects,doesNotThrow,doesNotReject,ifError,#7070,Assert,#7f7f,strict,"sv},
{"async_hooks:"sv, {0x7f}, ""sv,
 "#7e7e,AsyncLocalStorage,#7f7f,createHook,executionAsyncId,triggerAsyncId,#7e7e,executionAsyncResource,#7c7c,asyncWra"
 "pProviders,#7f7f,AsyncResource,"sv},
{"async_hooks:AsyncLocalStorage"sv, {0x7c}, ""sv,
 "#7e00,length,name,prototype,#7c00,bind,snapshot,"sv},
{"async_hooks:AsyncLocalStorage.prototype"sv, {0x7e}, ""sv,
 "#7e00,constructor,#6000,name,#7e00,disable,#1e00,_enable,_propagate,#7e00,enterWith,run,exit,getStore,#6000,withScop"
 "e,"sv},
{"async_hooks:AsyncResource"sv, {0x7c}, ""sv,
 "#7f00,length,name,prototype,#7e00,bind,"sv},
{"async_hooks:AsyncResource.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#0100,emitBefore,emitAfter,#7f00,runInAsyncScope,emitDestroy,asyncId,triggerAsyncId,#7e00,bind,"sv},
{"async_hooks:asyncWrapProviders"sv, {0x7c}, ""sv,
 "#7c7c,NONE,DIRHANDLE,DNSCHANNEL,ELDHISTOGRAM,FILEHANDLE,FILEHANDLECLOSEREQ,#0404,FIXEDSIZEBLOBCOPY,#7878,BLOBREADER,"
 "#7c7c,FSEVENTWRAP,FSREQCALLBACK,FSREQPROMISE,GETADDRINFOREQWRAP,GETNAMEINFOREQWRAP,HEAPSNAPSHOT,HTTP2SESSION,HTTP2ST"
 "REAM,HTTP2PING,HTTP2SETTINGS,HTTPINCOMINGMESSAGE,HTTPCLIENTREQUEST,#6060,LOCKS,#4040,DTLS_ENDPOINT,DTLS_SESSION,#7c7"
 "c,JSSTREAM,#3c3c,JSUDPWRAP,#7c7c,MESSAGEPORT,PIPECONNECTWRAP,PIPESERVERWRAP,PIPEWRAP,PROCESSWRAP,PROMISE,QUERYWRAP,#"
 "7070,QUIC_ENDPOINT,#7c7c,QUIC_LOGSTREAM,#1c1c,QUIC_PACKET,#7070,QUIC_SESSION,QUIC_STREAM,QUIC_UDP,#7c7c,SHUTDOWNWRAP"
 ",SIGNALWRAP,STATWATCHER,STREAMPIPE,TCPCONNECTWRAP,TCPSERVERWRAP,TCPWRAP,TTYWRAP,UDPSENDWRAP,UDPWRAP,SIGINTWATCHDOG,W"
 "ORKER,#7070,WORKERCPUPROFILE,WORKERCPUUSAGE,#6060,WORKERHEAPPROFILE,#7c7c,WORKERHEAPSNAPSHOT,#7070,WORKERHEAPSTATIST"
 "ICS,#7c7c,WRITEWRAP,ZLIB,CHECKPRIMEREQUEST,PBKDF2REQUEST,KEYPAIRGENREQUEST,KEYGENREQUEST,KEYEXPORTREQUEST,#6060,ARGO"
 "N2REQUEST,#7c7c,CIPHERREQUEST,DERIVEBITSREQUEST,HASHREQUEST,RANDOMBYTESREQUEST,RANDOMPRIMEREQUEST,SCRYPTREQUEST,SIGN"
 "REQUEST,TLSWRAP,VERIFYREQUEST,"sv},
{"atob"sv, {0xfc}, ""sv,
 "#fc00,length,name,#7c00,prototype,"sv},
{"buffer:"sv, {0x7e}, ""sv,
 "#7f7f,Buffer,#3f3f,SlowBuffer,#7f7f,transcode,#7c7c,isUtf8,isAscii,#4040,isLatin1,#7f7f,kMaxLength,kStringMaxLength,"
 "#7c7c,btoa,atob,#7f7f,constants,INSPECT_MAX_BYTES,#7c7c,Blob,resolveObjectURL,File,"sv},
{"buffer:Blob"sv, {0x7c}, ""sv,
 "#7c00,length,name,prototype,"sv},
{"buffer:Blob.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,type,size,slice,arrayBuffer,text,#7870,bytes,#7c7c,stream,#6060,textStream,#7c00,@@for:nodej"
 "s.util.inspect.custom,@@toStringTag,"sv},
{"buffer:File"sv, {0x7c}, "#7c00,Blob,"sv,
 "#7c00,length,name,prototype,"sv},
{"buffer:File.prototype"sv, {0x7c}, "#7c00,Blob.prototype,"sv,
 "#7c00,constructor,#7c7c,name,lastModified,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"buffer:SlowBuffer"sv, {0x3f}, "#2000,buffer:SlowBuffer.__proto__,#3f00,Uint8Array,TypedArray,"sv,
 "#3f00,length,name,prototype,"sv},
{"buffer:SlowBuffer.__proto__"sv, {0x20}, "#2000,Uint8Array,TypedArray,"sv,
 "#2000,length,name,prototype,"sv},
{"buffer:SlowBuffer.prototype"sv, {0x3f}, "#3f00,Uint8Array.prototype,TypedArray.prototype,"sv,
 "#3f00,constructor,"sv},
{"buffer:constants"sv, {0x7f}, ""sv,
 "#7f7f,MAX_LENGTH,MAX_STRING_LENGTH,"sv},
{"child_process:"sv, {0x7e}, ""sv,
 "#7f7f,_forkChild,ChildProcess,exec,execFile,execFileSync,execSync,fork,spawn,spawnSync,"sv},
{"child_process:ChildProcess"sv, {0x7f}, "#7e00,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"child_process:ChildProcess.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,spawn,kill,ref,unref,#1c1c,@@for:nodejs.dispose,#6060,@@dispose,"sv},
{"clearInterval"sv, {0xff}, ""sv,
 "#ff00,length,name,#7f00,prototype,"sv},
{"cluster:"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f7f,_events,_eventsCount,_maxListeners,isWorker,isMaster,#7c7c,isPrimary,#7f7f,Worker,workers,settings,SCHED_NONE,"
 "SCHED_RR,schedulingPolicy,#7c7c,setupPrimary,#7f7f,setupMaster,fork,disconnect,"sv},
{"cluster:Worker.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,kill,send,isDead,isConnected,disconnect,destroy,"sv},
{"cluster:settings"sv, {0x7f}, ""sv,
 ""sv},
{"console"sv, {0x70}, "#0100,console:Console.prototype,#fe00,console.__proto__,"sv,
 "#ffff,log,info,debug,warn,error,dir,time,timeEnd,timeLog,trace,assert,clear,count,countReset,group,groupEnd,table,di"
 "rxml,groupCollapsed,#7f00,_stdoutErrorHandler,_stderrErrorHandler,_ignoreErrors,_times,#7f7f,Console,#0101,markTimel"
 "ine,#ffff,profile,profileEnd,#0101,timeline,timelineEnd,#ffff,timeStamp,context,#f8f8,createTask,#8080,memory,#7f00,"
 "_stdout,_stderr,#fe00,@@toStringTag,"sv},
{"console.__proto__"sv, {0xfe}, ""sv,
 ""sv},
{"console:"sv, {0x70}, "#0100,console:Console.prototype,#7e00,console.__proto__,"sv,
 "#7f7f,log,info,debug,warn,error,dir,time,timeEnd,timeLog,trace,assert,clear,count,countReset,group,groupEnd,table,di"
 "rxml,groupCollapsed,#7f00,_stdoutErrorHandler,_stderrErrorHandler,_ignoreErrors,_times,#7f7f,Console,#0101,markTimel"
 "ine,#7f7f,profile,profileEnd,#0101,timeline,timelineEnd,#7f7f,timeStamp,context,#7878,createTask,#7f00,_stdout,_stde"
 "rr,#7e00,@@toStringTag,"sv},
{"console:Console"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7e00,@@hasInstance,"sv},
{"console:Console.prototype"sv, {0x70}, ""sv,
 "#7f00,constructor,#7f7f,log,info,debug,warn,error,dir,time,timeEnd,timeLog,trace,assert,clear,count,countReset,group"
 ",groupEnd,table,dirxml,groupCollapsed,"sv},
{"constants:"sv, {0x7e}, ""sv,
 "#7f7f,RTLD_LAZY,RTLD_NOW,RTLD_GLOBAL,RTLD_LOCAL,RTLD_DEEPBIND,E2BIG,EACCES,EADDRINUSE,EADDRNOTAVAIL,EAFNOSUPPORT,EAG"
 "AIN,EALREADY,EBADF,EBADMSG,EBUSY,ECANCELED,ECHILD,ECONNABORTED,ECONNREFUSED,ECONNRESET,EDEADLK,EDESTADDRREQ,EDOM,EDQ"
 "UOT,EEXIST,EFAULT,EFBIG,EHOSTUNREACH,EIDRM,EILSEQ,EINPROGRESS,EINTR,EINVAL,EIO,EISCONN,EISDIR,ELOOP,EMFILE,EMLINK,EM"
 "SGSIZE,EMULTIHOP,ENAMETOOLONG,ENETDOWN,ENETRESET,ENETUNREACH,ENFILE,ENOBUFS,ENODATA,ENODEV,ENOENT,ENOEXEC,ENOLCK,ENO"
 "LINK,ENOMEM,ENOMSG,ENOPROTOOPT,ENOSPC,ENOSR,ENOSTR,ENOSYS,ENOTCONN,ENOTDIR,ENOTEMPTY,ENOTSOCK,ENOTSUP,ENOTTY,ENXIO,E"
 "OPNOTSUPP,EOVERFLOW,EPERM,EPIPE,EPROTO,EPROTONOSUPPORT,EPROTOTYPE,ERANGE,EROFS,ESPIPE,ESRCH,ESTALE,ETIME,ETIMEDOUT,E"
 "TXTBSY,EWOULDBLOCK,EXDEV,PRIORITY_LOW,PRIORITY_BELOW_NORMAL,PRIORITY_NORMAL,PRIORITY_ABOVE_NORMAL,PRIORITY_HIGH,PRIO"
 "RITY_HIGHEST,SIGHUP,SIGINT,SIGQUIT,SIGILL,SIGTRAP,SIGABRT,SIGIOT,SIGBUS,SIGFPE,SIGKILL,SIGUSR1,SIGSEGV,SIGUSR2,SIGPI"
 "PE,SIGALRM,SIGTERM,SIGCHLD,SIGSTKFLT,SIGCONT,SIGSTOP,SIGTSTP,SIGTTIN,SIGTTOU,SIGURG,SIGXCPU,SIGXFSZ,SIGVTALRM,SIGPRO"
 "F,SIGWINCH,SIGIO,SIGPOLL,SIGPWR,SIGSYS,#0303,SIGUNUSED,#7f7f,UV_FS_SYMLINK_DIR,UV_FS_SYMLINK_JUNCTION,O_RDONLY,O_WRO"
 "NLY,O_RDWR,UV_DIRENT_UNKNOWN,UV_DIRENT_FILE,UV_DIRENT_DIR,UV_DIRENT_LINK,UV_DIRENT_FIFO,UV_DIRENT_SOCKET,UV_DIRENT_C"
 "HAR,UV_DIRENT_BLOCK,#0808,EXTENSIONLESS_FORMAT_JAVASCRIPT,EXTENSIONLESS_FORMAT_WASM,#7f7f,S_IFMT,S_IFREG,S_IFDIR,S_I"
 "FCHR,S_IFBLK,S_IFIFO,S_IFLNK,S_IFSOCK,O_CREAT,O_EXCL,#7e7e,UV_FS_O_FILEMAP,#6060,UV_FS_O_TEMPORARY,UV_FS_O_SHORT_LIV"
 "ED,UV_FS_O_SEQUENTIAL,UV_FS_O_RANDOM,#7f7f,O_NOCTTY,O_TRUNC,O_APPEND,O_DIRECTORY,O_NOATIME,O_NOFOLLOW,O_SYNC,O_DSYNC"
 ",O_DIRECT,O_NONBLOCK,S_IRWXU,S_IRUSR,S_IWUSR,S_IXUSR,S_IRWXG,S_IRGRP,S_IWGRP,S_IXGRP,S_IRWXO,S_IROTH,S_IWOTH,S_IXOTH"
 ",F_OK,R_OK,W_OK,X_OK,UV_FS_COPYFILE_EXCL,COPYFILE_EXCL,UV_FS_COPYFILE_FICLONE,COPYFILE_FICLONE,UV_FS_COPYFILE_FICLON"
 "E_FORCE,COPYFILE_FICLONE_FORCE,OPENSSL_VERSION_NUMBER,SSL_OP_ALL,#7e7e,SSL_OP_ALLOW_NO_DHE_KEX,#7f7f,SSL_OP_ALLOW_UN"
 "SAFE_LEGACY_RENEGOTIATION,SSL_OP_CIPHER_SERVER_PREFERENCE,SSL_OP_CISCO_ANYCONNECT,SSL_OP_COOKIE_EXCHANGE,SSL_OP_CRYP"
 "TOPRO_TLSEXT_BUG,SSL_OP_DONT_INSERT_EMPTY_FRAGMENTS,#0707,SSL_OP_EPHEMERAL_RSA,#7f7f,SSL_OP_LEGACY_SERVER_CONNECT,#0"
 "707,SSL_OP_MICROSOFT_BIG_SSLV3_BUFFER,SSL_OP_MICROSOFT_SESS_ID_BUG,SSL_OP_MSIE_SSLV2_RSA_PADDING,SSL_OP_NETSCAPE_CA_"
 "DN_BUG,SSL_OP_NETSCAPE_CHALLENGE_BUG,SSL_OP_NETSCAPE_DEMO_CIPHER_CHANGE_BUG,SSL_OP_NETSCAPE_REUSE_CIPHER_CHANGE_BUG,"
 "#7f7f,SSL_OP_NO_COMPRESSION,#7e7e,SSL_OP_NO_ENCRYPT_THEN_MAC,#7f7f,SSL_OP_NO_QUERY_MTU,#7e7e,SSL_OP_NO_RENEGOTIATION"
 ",#7f7f,SSL_OP_NO_SESSION_RESUMPTION_ON_RENEGOTIATION,SSL_OP_NO_SSLv2,SSL_OP_NO_SSLv3,SSL_OP_NO_TICKET,SSL_OP_NO_TLSv"
 "1,SSL_OP_NO_TLSv1_1,SSL_OP_NO_TLSv1_2,#7e7e,SSL_OP_NO_TLSv1_3,#0707,SSL_OP_PKCS1_CHECK_1,SSL_OP_PKCS1_CHECK_2,#7e7e,"
 "SSL_OP_PRIORITIZE_CHACHA,#0707,SSL_OP_SINGLE_DH_USE,SSL_OP_SINGLE_ECDH_USE,SSL_OP_SSLEAY_080_CLIENT_DH_BUG,SSL_OP_SS"
 "LREF2_REUSE_CERT_TYPE_BUG,SSL_OP_TLS_BLOCK_PADDING_BUG,SSL_OP_TLS_D5_BUG,#7f7f,SSL_OP_TLS_ROLLBACK_BUG,ENGINE_METHOD"
 "_RSA,ENGINE_METHOD_DSA,ENGINE_METHOD_DH,ENGINE_METHOD_RAND,ENGINE_METHOD_EC,ENGINE_METHOD_CIPHERS,ENGINE_METHOD_DIGE"
 "STS,ENGINE_METHOD_PKEY_METHS,ENGINE_METHOD_PKEY_ASN1_METHS,ENGINE_METHOD_ALL,ENGINE_METHOD_NONE,DH_CHECK_P_NOT_SAFE_"
 "PRIME,DH_CHECK_P_NOT_PRIME,DH_UNABLE_TO_CHECK_GENERATOR,DH_NOT_SUITABLE_GENERATOR,#0707,ALPN_ENABLED,#7f7f,RSA_PKCS1"
 "_PADDING,#6363,RSA_SSLV23_PADDING,#7f7f,RSA_NO_PADDING,RSA_PKCS1_OAEP_PADDING,RSA_X931_PADDING,RSA_PKCS1_PSS_PADDING"
 ",RSA_PSS_SALTLEN_DIGEST,RSA_PSS_SALTLEN_MAX_SIGN,RSA_PSS_SALTLEN_AUTO,defaultCoreCipherList,TLS1_VERSION,TLS1_1_VERS"
 "ION,TLS1_2_VERSION,#0101,INT_MAX,#7e7e,TLS1_3_VERSION,#7f7f,POINT_CONVERSION_COMPRESSED,POINT_CONVERSION_UNCOMPRESSE"
 "D,POINT_CONVERSION_HYBRID,#7d7d,defaultCipherList,"sv},
{"crypto"sv, {0xf8}, "#f800,Crypto.prototype,"sv,
 ""sv},
{"crypto:"sv, {0x7e}, ""sv,
 "#0101,_toBuf,#6060,argon2,argon2Sync,#7c7c,checkPrime,checkPrimeSync,#7f7f,createCipheriv,createDecipheriv,createDif"
 "fieHellman,createDiffieHellmanGroup,createECDH,createHash,createHmac,#6060,createMac,#7e7e,createPrivateKey,createPu"
 "blicKey,createSecretKey,#7f7f,createSign,createVerify,#7e7e,diffieHellman,#7c7c,generatePrime,generatePrimeSync,#7f7"
 "f,getCiphers,#7c7c,getCipherInfo,#7f7f,getCurves,getDiffieHellman,getHashes,#6060,getMacs,#7c7c,hkdf,hkdfSync,#6060,"
 "parsePKCS12,#7f7f,pbkdf2,pbkdf2Sync,generateKeyPair,generateKeyPairSync,#7c7c,generateKey,generateKeySync,#7f7f,priv"
 "ateDecrypt,privateEncrypt,publicDecrypt,publicEncrypt,randomBytes,randomFill,randomFillSync,#7e7e,randomInt,#7c7c,ra"
 "ndomUUID,#6060,randomUUIDv7,#7f7f,scrypt,scryptSync,#7e7e,sign,#7f7f,setEngine,timingSafeEqual,getFips,setFips,#7e7e"
 ",verify,#7878,hash,#6060,encapsulate,decapsulate,#7f7f,Certificate,#1f1f,Cipher,#7f7f,Cipheriv,#1f1f,Decipher,#7f7f,"
 "Decipheriv,DiffieHellman,DiffieHellmanGroup,ECDH,Hash,Hmac,#7e7e,KeyObject,#7f7f,Sign,Verify,#7c7c,X509Certificate,s"
 "ecureHeapUsed,#0f01,createCipher,createDecipher,#7f00,fips,#0701,DEFAULT_ENCODING,#7f7f,constants,#0101,createCreden"
 "tials,Credentials,#7c7c,webcrypto,subtle,getRandomValues,#7f01,prng,pseudoRandomBytes,rng,"sv},
{"crypto:Certificate"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,exportChallenge,exportPublicKey,verifySpkac,"sv},
{"crypto:Certificate.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,verifySpkac,exportPublicKey,exportChallenge,"sv},
{"crypto:Cipher"sv, {0x0f}, "#0e00,crypto:Cipher.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#0f00,length,name,prototype,#0101,super_,"sv},
{"crypto:Cipher.__proto__"sv, {0x0e}, "#0e00,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#0e00,length,name,prototype,"sv},
{"crypto:Cipher.prototype"sv, {0x0f}, "#0f00,crypto:Cipher.prototype.__proto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype"
 ",stream:prototype,events:prototype,"sv,
 "#0f00,constructor,#0f0f,_transform,_flush,update,final,setAutoPadding,getAuthTag,#0101,setAuthTag,#0f0f,setAAD,"sv},
{"crypto:Cipher.prototype.__proto__"sv, {0x0f}, "#0f00,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#0f00,constructor,#0f0f,_readableState,_writableState,#0303,_transformState,"sv},
{"crypto:Cipheriv"sv, {0x7f}, "#0e00,crypto:Cipher.__proto__,#7000,crypto:Cipheriv.__proto__,#7e00,stream:Transform,stream:Duplex,stream:Readable,s"
 "tream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"crypto:Cipheriv.__proto__"sv, {0x70}, "#7000,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7000,length,name,prototype,"sv},
{"crypto:Cipheriv.prototype"sv, {0x7f}, "#0f00,crypto:Cipher.prototype.__proto__,#7000,crypto:Cipheriv.prototype.__proto__,#7f00,stream:Transform.prototype,s"
 "tream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,_transform,_flush,update,final,setAutoPadding,getAuthTag,#0101,setAuthTag,#7f7f,setAAD,"sv},
{"crypto:Cipheriv.prototype.__proto__"sv, {0x70}, "#7000,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#7000,constructor,#7070,_readableState,_writableState,"sv},
{"crypto:Credentials"sv, {0x01}, ""sv,
 "#0100,length,name,prototype,"sv},
{"crypto:Credentials.prototype"sv, {0x01}, ""sv,
 "#0100,constructor,"sv},
{"crypto:Decipher.prototype"sv, {0x0f}, "#0f00,crypto:Cipher.prototype.__proto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype"
 ",stream:prototype,events:prototype,"sv,
 "#0f00,constructor,#0f0f,_transform,_flush,update,final,setAutoPadding,#0101,getAuthTag,#0f0f,setAuthTag,setAAD,#0101"
 ",finaltol,"sv},
{"crypto:Decipheriv.prototype"sv, {0x7f}, "#0f00,crypto:Cipher.prototype.__proto__,#7000,crypto:Cipheriv.prototype.__proto__,#7f00,stream:Transform.prototype,s"
 "tream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,_transform,_flush,update,final,setAutoPadding,#0101,getAuthTag,#7f7f,setAuthTag,setAAD,#0101"
 ",finaltol,"sv},
{"crypto:DiffieHellman.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,generateKeys,computeSecret,getPrime,getGenerator,getPublicKey,getPrivateKey,setPublicKey,set"
 "PrivateKey,"sv},
{"crypto:DiffieHellmanGroup.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,generateKeys,computeSecret,getPrime,getGenerator,getPublicKey,getPrivateKey,"sv},
{"crypto:ECDH"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,convertKey,"sv},
{"crypto:ECDH.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,computeSecret,setPrivateKey,setPublicKey,getPrivateKey,generateKeys,getPublicKey,"sv},
{"crypto:Hash"sv, {0x7f}, "#0e00,crypto:Cipher.__proto__,#7000,crypto:Hash.__proto__,crypto:Cipheriv.__proto__,#7e00,stream:Transform,stream:Du"
 "plex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"crypto:Hash.__proto__"sv, {0x70}, "#7000,crypto:Cipheriv.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7000,length,name,prototype,"sv},
{"crypto:Hash.prototype"sv, {0x7f}, "#0f00,crypto:Cipher.prototype.__proto__,#7000,crypto:Cipheriv.prototype.__proto__,#7f00,stream:Transform.prototype,s"
 "tream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7e7e,copy,#7f7f,_transform,_flush,update,digest,"sv},
{"crypto:Hmac"sv, {0x7f}, "#0e00,crypto:Cipher.__proto__,#7000,crypto:Hmac.__proto__,crypto:Cipheriv.__proto__,#7e00,stream:Transform,stream:Du"
 "plex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"crypto:Hmac.prototype"sv, {0x7f}, "#0f00,crypto:Cipher.prototype.__proto__,#7000,crypto:Cipheriv.prototype.__proto__,#7f00,stream:Transform.prototype,s"
 "tream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,update,digest,_flush,_transform,"sv},
{"crypto:KeyObject"sv, {0x7c}, "#7e00,crypto:KeyObject.__proto__,"sv,
 "#7e00,length,name,prototype,#7c00,from,"sv},
{"crypto:KeyObject.__proto__"sv, {0x7e}, ""sv,
 "#7e00,length,name,#3e00,arguments,caller,#7e00,prototype,"sv},
{"crypto:KeyObject.prototype"sv, {0x7e}, "#7e00,crypto:KeyObject.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7e00,constructor,type,#6000,toCryptoKey,#7c00,equals,@@toStringTag,"sv},
{"crypto:KeyObject.prototype.__proto__"sv, {0x7e}, "#0600,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7e00,constructor,"sv},
{"crypto:KeyObject.prototype.__proto__.__proto__"sv, {0x06}, ""sv,
 "#0600,constructor,"sv},
{"crypto:Sign"sv, {0x7f}, "#7e00,stream:Writable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"crypto:Sign.prototype"sv, {0x7f}, "#7f00,stream:Writable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,_write,update,sign,"sv},
{"crypto:Verify.prototype"sv, {0x7f}, "#7f00,stream:Writable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,_write,update,verify,"sv},
{"crypto:X509Certificate"sv, {0x7c}, "#0c00,crypto:X509Certificate.__proto__,"sv,
 "#7c00,length,name,prototype,"sv},
{"crypto:X509Certificate.__proto__"sv, {0x0c}, ""sv,
 "#0c00,length,name,arguments,caller,prototype,"sv},
{"crypto:X509Certificate.prototype"sv, {0x7c}, "#0c00,crypto:X509Certificate.prototype.__proto__,#0400,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7c00,constructor,subject,subjectAltName,issuer,issuerCertificate,infoAccess,validFrom,validTo,#7000,validFromDate,v"
 "alidToDate,#7c00,fingerprint,fingerprint256,fingerprint512,keyUsage,serialNumber,#6000,signatureAlgorithm,signatureA"
 "lgorithmOid,#4000,version,subjectName,issuerName,extensions,tbs,signature,#7c00,raw,publicKey,toString,toJSON,ca,che"
 "ckHost,checkEmail,checkIP,checkIssued,checkPrivateKey,verify,toLegacyObject,@@for:nodejs.util.inspect.custom,"sv},
{"crypto:X509Certificate.prototype.__proto__"sv, {0x0c}, "#0400,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#0c00,constructor,"sv},
{"crypto:constants"sv, {0x7e}, ""sv,
 "#7f7f,OPENSSL_VERSION_NUMBER,SSL_OP_ALL,#7e7e,SSL_OP_ALLOW_NO_DHE_KEX,#7f7f,SSL_OP_ALLOW_UNSAFE_LEGACY_RENEGOTIATION"
 ",SSL_OP_CIPHER_SERVER_PREFERENCE,SSL_OP_CISCO_ANYCONNECT,SSL_OP_COOKIE_EXCHANGE,SSL_OP_CRYPTOPRO_TLSEXT_BUG,SSL_OP_D"
 "ONT_INSERT_EMPTY_FRAGMENTS,#0707,SSL_OP_EPHEMERAL_RSA,#7f7f,SSL_OP_LEGACY_SERVER_CONNECT,#0707,SSL_OP_MICROSOFT_BIG_"
 "SSLV3_BUFFER,SSL_OP_MICROSOFT_SESS_ID_BUG,SSL_OP_MSIE_SSLV2_RSA_PADDING,SSL_OP_NETSCAPE_CA_DN_BUG,SSL_OP_NETSCAPE_CH"
 "ALLENGE_BUG,SSL_OP_NETSCAPE_DEMO_CIPHER_CHANGE_BUG,SSL_OP_NETSCAPE_REUSE_CIPHER_CHANGE_BUG,#7f7f,SSL_OP_NO_COMPRESSI"
 "ON,#7e7e,SSL_OP_NO_ENCRYPT_THEN_MAC,#7f7f,SSL_OP_NO_QUERY_MTU,#7e7e,SSL_OP_NO_RENEGOTIATION,#7f7f,SSL_OP_NO_SESSION_"
 "RESUMPTION_ON_RENEGOTIATION,SSL_OP_NO_SSLv2,SSL_OP_NO_SSLv3,SSL_OP_NO_TICKET,SSL_OP_NO_TLSv1,SSL_OP_NO_TLSv1_1,SSL_O"
 "P_NO_TLSv1_2,#7e7e,SSL_OP_NO_TLSv1_3,#0707,SSL_OP_PKCS1_CHECK_1,SSL_OP_PKCS1_CHECK_2,#7e7e,SSL_OP_PRIORITIZE_CHACHA,"
 "#0707,SSL_OP_SINGLE_DH_USE,SSL_OP_SINGLE_ECDH_USE,SSL_OP_SSLEAY_080_CLIENT_DH_BUG,SSL_OP_SSLREF2_REUSE_CERT_TYPE_BUG"
 ",SSL_OP_TLS_BLOCK_PADDING_BUG,SSL_OP_TLS_D5_BUG,#7f7f,SSL_OP_TLS_ROLLBACK_BUG,ENGINE_METHOD_RSA,ENGINE_METHOD_DSA,EN"
 "GINE_METHOD_DH,ENGINE_METHOD_RAND,ENGINE_METHOD_EC,ENGINE_METHOD_CIPHERS,ENGINE_METHOD_DIGESTS,ENGINE_METHOD_PKEY_ME"
 "THS,ENGINE_METHOD_PKEY_ASN1_METHS,ENGINE_METHOD_ALL,ENGINE_METHOD_NONE,DH_CHECK_P_NOT_SAFE_PRIME,DH_CHECK_P_NOT_PRIM"
 "E,DH_UNABLE_TO_CHECK_GENERATOR,DH_NOT_SUITABLE_GENERATOR,#0707,ALPN_ENABLED,#7f7f,RSA_PKCS1_PADDING,#6363,RSA_SSLV23"
 "_PADDING,#7f7f,RSA_NO_PADDING,RSA_PKCS1_OAEP_PADDING,RSA_X931_PADDING,RSA_PKCS1_PSS_PADDING,RSA_PSS_SALTLEN_DIGEST,R"
 "SA_PSS_SALTLEN_MAX_SIGN,RSA_PSS_SALTLEN_AUTO,defaultCoreCipherList,TLS1_VERSION,TLS1_1_VERSION,TLS1_2_VERSION,#0101,"
 "INT_MAX,#7e7e,TLS1_3_VERSION,#7f7f,POINT_CONVERSION_COMPRESSED,POINT_CONVERSION_UNCOMPRESSED,POINT_CONVERSION_HYBRID"
 ",#7f7d,defaultCipherList,"sv},
{"crypto:subtle"sv, {0x7c}, "#0400,crypto:subtle.__proto__,#7800,SubtleCrypto.prototype,"sv,
 ""sv},
{"crypto:subtle.__proto__"sv, {0x04}, ""sv,
 "#0400,constructor,#0404,encrypt,decrypt,sign,verify,digest,generateKey,deriveKey,deriveBits,importKey,exportKey,wrap"
 "Key,unwrapKey,#0400,@@toStringTag,"sv},
{"crypto:webcrypto"sv, {0x7c}, "#0400,crypto:webcrypto.__proto__,#7800,Crypto.prototype,"sv,
 ""sv},
{"crypto:webcrypto.__proto__"sv, {0x04}, ""sv,
 "#0400,constructor,#0404,subtle,getRandomValues,randomUUID,CryptoKey,#0400,@@toStringTag,"sv},
{"customElements"sv, {0x80}, "#8000,CustomElementRegistry.prototype,"sv,
 ""sv},
{"decodeURI"sv, {0xff}, ""sv,
 "#ff00,length,name,"sv},
{"dgram:"sv, {0x7f}, ""sv,
 "#3f3f,_createSocketHandle,#7f7f,createSocket,Socket,"sv},
{"dgram:Socket.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,bind,#6060,bindSync,#7e7e,connect,#6060,connectSync,#7e7e,disconnect,#7f7f,sendto,send,close"
 ",address,#7e7e,remoteAddress,#7f7f,setBroadcast,setTTL,setMulticastTTL,setMulticastLoopback,setMulticastInterface,ad"
 "dMembership,dropMembership,#7e7e,addSourceSpecificMembership,dropSourceSpecificMembership,#7f7f,ref,unref,setRecvBuf"
 "ferSize,setSendBufferSize,getRecvBufferSize,getSendBufferSize,#7c7c,getSendQueueSize,getSendQueueCount,#3f00,_handle"
 ",_receiving,_bindState,_queue,_reuseAddr,#3f3f,_healthCheck,_stopReceiving,#1c1c,@@for:nodejs.asyncDispose,#6060,@@a"
 "syncDispose,"sv},
{"diagnostics_channel:"sv, {0x7c}, ""sv,
 "#7c7c,channel,hasSubscribers,subscribe,tracingChannel,unsubscribe,#4040,boundedChannel,#7c7c,Channel,#4040,BoundedCh"
 "annel,"sv},
{"diagnostics_channel:BoundedChannel"sv, {0x40}, ""sv,
 "#4000,length,name,prototype,"sv},
{"diagnostics_channel:BoundedChannel.prototype"sv, {0x40}, ""sv,
 "#4000,constructor,hasSubscribers,subscribe,unsubscribe,withScope,run,"sv},
{"diagnostics_channel:Channel"sv, {0x7c}, ""sv,
 "#7c00,length,name,prototype,@@hasInstance,"sv},
{"diagnostics_channel:Channel.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,subscribe,unsubscribe,bindStore,unbindStore,hasSubscribers,publish,runStores,#4000,withStoreScope,"sv},
{"dns/promises:"sv, {0x7c}, ""sv,
 "#7c7c,lookup,lookupService,Resolver,getDefaultResultOrder,setDefaultResultOrder,setServers,NODATA,FORMERR,SERVFAIL,N"
 "OTFOUND,NOTIMP,REFUSED,BADQUERY,BADNAME,BADFAMILY,BADRESP,CONNREFUSED,TIMEOUT,EOF,FILE,NOMEM,DESTRUCTION,BADSTR,BADF"
 "LAGS,NONAME,BADHINTS,NOTINITIALIZED,LOADIPHLPAPI,ADDRGETNETWORKPARAMS,CANCELLED,getServers,resolve,resolve4,resolve6"
 ",resolveAny,resolveCaa,resolveCname,resolveMx,resolveNaptr,resolveNs,resolvePtr,resolveSoa,resolveSrv,#7070,resolveT"
 "lsa,#7c7c,resolveTxt,reverse,"sv},
{"dns/promises:Resolver"sv, {0x7c}, "#7c00,dns:Resolver.__proto__,"sv,
 "#7c00,length,name,prototype,"sv},
{"dns/promises:Resolver.prototype"sv, {0x7c}, "#7c00,dns:Resolver.prototype.__proto__,"sv,
 "#7c00,constructor,#7c7c,resolveAny,resolve4,resolve6,resolveCaa,resolveCname,resolveMx,resolveNs,#7070,resolveTlsa,#"
 "7c7c,resolveTxt,resolveSrv,resolvePtr,resolveNaptr,resolveSoa,reverse,resolve,"sv},
{"dns:"sv, {0x7e}, ""sv,
 "#7f7f,lookup,lookupService,Resolver,#7c7c,getDefaultResultOrder,setDefaultResultOrder,#7f7f,setServers,ADDRCONFIG,#7"
 "e7e,ALL,#7f7f,V4MAPPED,NODATA,FORMERR,SERVFAIL,NOTFOUND,NOTIMP,REFUSED,BADQUERY,BADNAME,BADFAMILY,BADRESP,CONNREFUSE"
 "D,TIMEOUT,EOF,FILE,NOMEM,DESTRUCTION,BADSTR,BADFLAGS,NONAME,BADHINTS,NOTINITIALIZED,LOADIPHLPAPI,ADDRGETNETWORKPARAM"
 "S,CANCELLED,getServers,resolve,resolve4,resolve6,resolveAny,#7c7c,resolveCaa,#7f7f,resolveCname,resolveMx,resolveNap"
 "tr,resolveNs,resolvePtr,resolveSoa,resolveSrv,#7070,resolveTlsa,#7f7f,resolveTxt,reverse,promises,"sv},
{"dns:Resolver"sv, {0x7c}, "#7c00,dns:Resolver.__proto__,"sv,
 "#7f00,length,name,prototype,"sv},
{"dns:Resolver.prototype"sv, {0x7f}, "#7c00,dns:Resolver.prototype.__proto__,"sv,
 "#7f00,constructor,#0300,cancel,getServers,setServers,#7f7f,resolveAny,resolve4,resolve6,#7c7c,resolveCaa,#7f7f,resol"
 "veCname,resolveMx,resolveNs,#7070,resolveTlsa,#7f7f,resolveTxt,resolveSrv,resolvePtr,resolveNaptr,resolveSoa,reverse"
 ",resolve,"sv},
{"dns:Resolver.prototype.__proto__"sv, {0x7c}, ""sv,
 "#7c00,constructor,cancel,getServers,setServers,setLocalAddress,"sv},
{"dns:promises"sv, {0x7c}, ""sv,
 "#7f7f,lookup,lookupService,Resolver,#7c7c,getDefaultResultOrder,setDefaultResultOrder,#7f7f,setServers,#7c7c,NODATA,"
 "FORMERR,SERVFAIL,NOTFOUND,NOTIMP,REFUSED,BADQUERY,BADNAME,BADFAMILY,BADRESP,CONNREFUSED,TIMEOUT,EOF,FILE,NOMEM,DESTR"
 "UCTION,BADSTR,BADFLAGS,NONAME,BADHINTS,NOTINITIALIZED,LOADIPHLPAPI,ADDRGETNETWORKPARAMS,CANCELLED,#7f7f,getServers,r"
 "esolve,resolve4,resolve6,resolveAny,#7c7c,resolveCaa,#7f7f,resolveCname,resolveMx,resolveNaptr,resolveNs,resolvePtr,"
 "resolveSoa,resolveSrv,#7070,resolveTlsa,#7f7f,resolveTxt,reverse,"sv},
{"document"sv, {0x80}, "#8000,HTMLDocument.prototype,Document.prototype,Node.prototype,EventTarget.prototype,"sv,
 "#8080,location,"sv},
{"domain:"sv, {0x7f}, ""sv,
 "#7f7f,_stack,Domain,createDomain,create,active,"sv},
{"domain:Domain"sv, {0x7c}, "#7f00,events:,"sv,
 "#7f00,length,name,prototype,"sv},
{"domain:Domain.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,members,_errorHandler,enter,exit,add,remove,run,intercept,bind,"sv},
{"events:"sv, {0x60}, ""sv,
 "#7f00,length,name,prototype,#7c7c,addAbortListener,#7f7f,once,#7e7e,on,#7c7c,getEventListeners,getMaxListeners,#7f7f"
 ",listenerCount,EventEmitter,usingDomains,#7e7e,captureRejectionSymbol,captureRejections,#7c7c,EventEmitterAsyncResou"
 "rce,#7e7e,errorMonitor,#7f7f,defaultMaxListeners,#7c00,kMaxEventTargetListeners,kMaxEventTargetListenersWarned,#7c7c"
 ",setMaxListeners,#7f7f,init,"sv},
{"events:EventEmitter.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,_events,_eventsCount,_maxListeners,setMaxListeners,getMaxListeners,emit,addListener,on,prepe"
 "ndListener,once,prependOnceListener,removeListener,off,removeAllListeners,listeners,rawListeners,listenerCount,event"
 "Names,"sv},
{"events:EventEmitterAsyncResource"sv, {0x7c}, "#7c00,events:,"sv,
 "#7c00,length,name,prototype,"sv},
{"events:EventEmitterAsyncResource.prototype"sv, {0x7c}, "#7c00,events:prototype,"sv,
 "#7c00,constructor,emit,emitDestroy,asyncId,triggerAsyncId,asyncResource,"sv},
{"fetch"sv, {0xfc}, "#0400,AsyncFunction.prototype,"sv,
 "#fc00,length,name,#7800,prototype,"sv},
{"ffi:"sv, {0x40}, ""sv,
 "#4040,DynamicLibrary,dlopen,dlclose,dlsym,exportArrayBuffer,exportArrayBufferView,exportString,exportBuffer,getInt8,"
 "getUint8,getInt16,getUint16,getInt32,getUint32,getInt64,getUint64,getFloat32,getFloat64,getCurrentEventLoop,getRawPo"
 "inter,setInt8,setUint8,setInt16,setUint16,setInt32,setUint32,setInt64,setUint64,setFloat32,setFloat64,suffix,toStrin"
 "g,toArrayBuffer,toBuffer,types,"sv},
{"ffi:DynamicLibrary.prototype"sv, {0x40}, ""sv,
 "#4040,functions,close,getFunction,toFunction,getFunctions,getSymbol,getSymbols,registerCallback,unregisterCallback,r"
 "efCallback,unrefCallback,#4000,constructor,#4040,@@dispose,"sv},
{"ffi:types"sv, {0x40}, ""sv,
 "#4040,VOID,POINTER,BUFFER,ARRAY_BUFFER,FUNCTION,BOOL,CHAR,STRING,FLOAT,DOUBLE,INT_8,UINT_8,INT_16,UINT_16,INT_32,UIN"
 "T_32,INT_64,UINT_64,FLOAT_32,FLOAT_64,"sv},
{"fs/promises:"sv, {0x7c}, ""sv,
 "#7c7c,access,copyFile,cp,#7070,glob,#7c7c,open,opendir,rename,truncate,rm,rmdir,mkdir,readdir,readlink,symlink,lstat"
 ",stat,statfs,link,unlink,chmod,lchmod,lchown,chown,utimes,lutimes,realpath,mkdtemp,#6060,mkdtempDisposable,#4040,mks"
 "temp,#7c7c,writeFile,appendFile,readFile,watch,constants,"sv},
{"fs/promises:constants"sv, {0x7c}, ""sv,
 "#7c7c,UV_FS_SYMLINK_DIR,UV_FS_SYMLINK_JUNCTION,O_RDONLY,O_WRONLY,O_RDWR,UV_DIRENT_UNKNOWN,UV_DIRENT_FILE,UV_DIRENT_D"
 "IR,UV_DIRENT_LINK,UV_DIRENT_FIFO,UV_DIRENT_SOCKET,UV_DIRENT_CHAR,UV_DIRENT_BLOCK,#0808,EXTENSIONLESS_FORMAT_JAVASCRI"
 "PT,EXTENSIONLESS_FORMAT_WASM,#7c7c,S_IFMT,S_IFREG,S_IFDIR,S_IFCHR,S_IFBLK,S_IFIFO,S_IFLNK,S_IFSOCK,O_CREAT,O_EXCL,UV"
 "_FS_O_FILEMAP,#6060,UV_FS_O_TEMPORARY,UV_FS_O_SHORT_LIVED,UV_FS_O_SEQUENTIAL,UV_FS_O_RANDOM,#7c7c,O_NOCTTY,O_TRUNC,O"
 "_APPEND,O_DIRECTORY,O_NOATIME,O_NOFOLLOW,O_SYNC,O_DSYNC,O_DIRECT,O_NONBLOCK,S_IRWXU,S_IRUSR,S_IWUSR,S_IXUSR,S_IRWXG,"
 "S_IRGRP,S_IWGRP,S_IXGRP,S_IRWXO,S_IROTH,S_IWOTH,S_IXOTH,F_OK,R_OK,W_OK,X_OK,UV_FS_COPYFILE_EXCL,COPYFILE_EXCL,UV_FS_"
 "COPYFILE_FICLONE,COPYFILE_FICLONE,UV_FS_COPYFILE_FICLONE_FORCE,COPYFILE_FICLONE_FORCE,"sv},
{"fs:"sv, {0x7d}, ""sv,
 "#7f7f,appendFile,appendFileSync,access,accessSync,chown,chownSync,chmod,chmodSync,close,closeSync,copyFile,copyFileS"
 "ync,#7c7c,cp,cpSync,#7f7f,createReadStream,createWriteStream,exists,existsSync,fchown,fchownSync,fchmod,fchmodSync,f"
 "datasync,fdatasyncSync,fstat,fstatSync,fsync,fsyncSync,ftruncate,ftruncateSync,futimes,futimesSync,#7070,glob,globSy"
 "nc,#7f7f,lchown,lchownSync,lchmod,lchmodSync,link,linkSync,lstat,lstatSync,#7e7e,lutimes,lutimesSync,#7f7f,mkdir,mkd"
 "irSync,mkdtemp,mkdtempSync,#6060,mkdtempDisposableSync,#4040,mkstemp,mkstempSync,#7f7f,open,openSync,#7878,openAsBlo"
 "b,#4040,openAsBlobSync,#7f7f,readdir,readdirSync,read,readSync,#7e7e,readv,readvSync,#7f7f,readFile,readFileSync,rea"
 "dlink,readlinkSync,realpath,realpathSync,rename,renameSync,#7c7c,rm,rmSync,#7f7f,rmdir,rmdirSync,stat,#7c7c,statfs,#"
 "7f7f,statSync,#7c7c,statfsSync,#7f7f,symlink,symlinkSync,truncate,truncateSync,unwatchFile,unlink,unlinkSync,utimes,"
 "utimesSync,watch,watchFile,writeFile,writeFileSync,write,writeSync,#7e7e,writev,writevSync,#7f7f,Dirent,Stats,ReadSt"
 "ream,WriteStream,FileReadStream,FileWriteStream,#6060,Utf8Stream,#7f7f,_toUnixTimestamp,#7e7e,Dir,opendir,opendirSyn"
 "c,#3f1f,F_OK,R_OK,W_OK,X_OK,#7f7f,constants,promises,#0100,SyncWriteStream,"sv},
{"fs:Dir"sv, {0x7c}, ""sv,
 "#7e00,length,name,prototype,"sv},
{"fs:Dir.prototype"sv, {0x7e}, ""sv,
 "#7e00,constructor,path,read,#3c00,processReadResult,readSyncRecursive,#7e00,readSync,close,closeSync,entries,#1000,@"
 "@for:nodejs.dispose,@@for:nodejs.asyncDispose,#6000,@@dispose,@@asyncDispose,#7e00,@@asyncIterator,"sv},
{"fs:Dirent.prototype"sv, {0x7f}, "#7f00,new fs:Dirent,"sv,
 "#7f00,constructor,isDirectory,isFile,isBlockDevice,isCharacterDevice,isSymbolicLink,isFIFO,isSocket,"sv},
{"fs:FileReadStream"sv, {0x7f}, "#7e00,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"fs:FileReadStream.prototype"sv, {0x7f}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7c00,autoClose,#3f3f,open,#7c7c,_construct,#7f7f,_read,_destroy,close,#7f00,pending,"sv},
{"fs:FileWriteStream.prototype"sv, {0x7f}, "#7f00,stream:Writable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#0303,_final,#7c00,autoClose,#3f3f,open,#7c7c,_construct,#7f7f,_write,_writev,_destroy,close,destr"
 "oySoon,#7f00,pending,"sv},
{"fs:ReadStream.prototype"sv, {0x7f}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,new fs:ReadStream,"sv,
 "#7f00,constructor,#7c00,autoClose,#3f3f,open,#7c7c,_construct,#7f7f,_read,_destroy,close,#7f00,pending,"sv},
{"fs:Stats"sv, {0x7f}, "#7e00,fs:Stats.__proto__,#7000,fs:Stats.__proto__.__proto__,"sv,
 "#7f00,length,name,prototype,"sv},
{"fs:Stats.__proto__"sv, {0x7e}, "#7000,fs:Stats.__proto__.__proto__,"sv,
 "#7e00,length,name,prototype,"sv},
{"fs:Stats.prototype"sv, {0x7e}, "#7e00,fs:Stats.prototype.__proto__,#7f00,new fs:Stats,"sv,
 "#7f00,constructor,#0f0f,isFile,#0101,isBlockDevice,isCharacterDevice,isSymbolicLink,isFIFO,isSocket,#7070,atime,mtim"
 "e,ctime,birthtime,#4040,atimeInstant,mtimeInstant,ctimeInstant,birthtimeInstant,#7f7f,_checkModeProperty,#0101,isDir"
 "ectory,"sv},
{"fs:Stats.prototype.__proto__"sv, {0x7e}, ""sv,
 "#7e00,constructor,#7e7e,isDirectory,isFile,isBlockDevice,isCharacterDevice,isSymbolicLink,isFIFO,isSocket,"sv},
{"fs:Utf8Stream"sv, {0x60}, "#6000,events:,"sv,
 "#6000,length,name,prototype,"sv},
{"fs:Utf8Stream.prototype"sv, {0x60}, "#6000,events:prototype,"sv,
 "#6000,constructor,write,flush,flushSync,reopen,end,destroy,mode,file,fd,minLength,maxLength,writing,sync,fsync,appen"
 "d,periodicFlush,contentMode,mkdir,@@dispose,"sv},
{"fs:WriteStream.prototype"sv, {0x7f}, "#7f00,stream:Writable.prototype,stream:prototype,events:prototype,new fs:WriteStream,"sv,
 "#7f00,constructor,#0303,_final,#7c00,autoClose,#3f3f,open,#7c7c,_construct,#7f7f,_write,_writev,_destroy,close,destr"
 "oySoon,#7f00,pending,"sv},
{"fs:constants"sv, {0x7f}, ""sv,
 "#7f7f,UV_FS_SYMLINK_DIR,UV_FS_SYMLINK_JUNCTION,O_RDONLY,O_WRONLY,O_RDWR,UV_DIRENT_UNKNOWN,UV_DIRENT_FILE,UV_DIRENT_D"
 "IR,UV_DIRENT_LINK,UV_DIRENT_FIFO,UV_DIRENT_SOCKET,UV_DIRENT_CHAR,UV_DIRENT_BLOCK,#0808,EXTENSIONLESS_FORMAT_JAVASCRI"
 "PT,EXTENSIONLESS_FORMAT_WASM,#7f7f,S_IFMT,S_IFREG,S_IFDIR,S_IFCHR,S_IFBLK,S_IFIFO,S_IFLNK,S_IFSOCK,O_CREAT,O_EXCL,#7"
 "e7e,UV_FS_O_FILEMAP,#6060,UV_FS_O_TEMPORARY,UV_FS_O_SHORT_LIVED,UV_FS_O_SEQUENTIAL,UV_FS_O_RANDOM,#7f7f,O_NOCTTY,O_T"
 "RUNC,O_APPEND,O_DIRECTORY,O_NOATIME,O_NOFOLLOW,O_SYNC,O_DSYNC,O_DIRECT,O_NONBLOCK,S_IRWXU,S_IRUSR,S_IWUSR,S_IXUSR,S_"
 "IRWXG,S_IRGRP,S_IWGRP,S_IXGRP,S_IRWXO,S_IROTH,S_IWOTH,S_IXOTH,F_OK,R_OK,W_OK,X_OK,UV_FS_COPYFILE_EXCL,COPYFILE_EXCL,"
 "UV_FS_COPYFILE_FICLONE,COPYFILE_FICLONE,UV_FS_COPYFILE_FICLONE_FORCE,COPYFILE_FICLONE_FORCE,"sv},
{"fs:promises"sv, {0x7f}, ""sv,
 "#7f7f,access,copyFile,#7c7c,cp,#7070,glob,#7f7f,open,#7e7e,opendir,#7f7f,rename,truncate,#7c7c,rm,#7f7f,rmdir,mkdir,"
 "readdir,readlink,symlink,lstat,stat,#7c7c,statfs,#7f7f,link,unlink,chmod,lchmod,lchown,chown,utimes,#7e7e,lutimes,#7"
 "f7f,realpath,mkdtemp,#6060,mkdtempDisposable,#4040,mkstemp,#7f7f,writeFile,appendFile,readFile,#7c7c,watch,constants"
 ","sv},
{"fs:realpath"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,native,"sv},
{"globalThis"sv, {0x40}, "#8000,Window.prototype,Window.prototype.__proto__,EventTarget.prototype,#7f00,globalThis.__proto__,"sv,
 "#ff00,Object,Function,Array,Number,parseFloat,parseInt,Infinity,NaN,undefined,Boolean,String,Symbol,Date,Promise,Reg"
 "Exp,Error,#fc00,AggregateError,#ff00,EvalError,RangeError,ReferenceError,SyntaxError,TypeError,URIError,#fe00,global"
 "This,#ff00,JSON,Math,Intl,ArrayBuffer,Atomics,Uint8Array,Int8Array,Uint16Array,Int16Array,Uint32Array,Int32Array,Big"
 "Uint64Array,BigInt64Array,Uint8ClampedArray,Float32Array,Float64Array,#e000,Float16Array,#ff00,DataView,Map,BigInt,S"
 "et,#f000,Iterator,#ff00,WeakMap,WeakSet,Proxy,Reflect,#fc00,FinalizationRegistry,WeakRef,#ff00,decodeURI,decodeURICo"
 "mponent,encodeURI,encodeURIComponent,escape,unescape,eval,isFinite,isNaN,console,#8000,Option,Image,Audio,webkitURL,"
 "webkitRTCPeerConnection,webkitMediaStream,WebKitMutationObserver,WebKitCSSMatrix,FeaturePolicy,XPathResult,XPathExpr"
 "ession,XPathEvaluator,XMLSerializer,XMLHttpRequestUpload,XMLHttpRequestEventTarget,XMLHttpRequest,XMLDocument,#7f01,"
 "process,#0300,GLOBAL,root,#7f7f,global,#7f01,Buffer,#7f7f,clearImmediate,setImmediate,#ff00,URL,#8000,UIEvent,Truste"
 "dTypePolicyFactory,TrustedTypePolicy,TrustedScriptURL,TrustedScript,TrustedHTML,TreeWalker,TransitionEvent,#ff00,URL"
 "SearchParams,#fc00,DOMException,#8000,DOMError,CustomStateSet,#c000,QuotaExceededError,#8000,RTCRtpScriptTransform,R"
 "emotePlayback,RestrictionTarget,Sanitizer,SharedWorker,SnapEvent,SpeechGrammar,SpeechGrammarList,SpeechRecognition,S"
 "peechRecognitionErrorEvent,SpeechRecognitionEvent,SpeechSynthesis,SpeechSynthesisErrorEvent,SpeechSynthesisEvent,Spe"
 "echSynthesisUtterance,SpeechSynthesisVoice,TimelineTrigger,TimelineTriggerRange,TimelineTriggerRangeList,Viewport,We"
 "bSocketError,WebSocketStream,webkitSpeechGrammar,webkitSpeechGrammarList,webkitSpeechRecognition,webkitSpeechRecogni"
 "tionError,webkitSpeechRecognitionEvent,#8080,requestResize,webkitRequestFileSystem,webkitResolveLocalFileSystemURL,#"
 "fc00,AbortController,#8080,window,self,document,name,location,customElements,history,navigation,locationbar,menubar,"
 "personalbar,scrollbars,statusbar,toolbar,status,closed,frames,length,top,opener,parent,frameElement,#fc00,AbortSigna"
 "l,Event,EventTarget,#8000,EventSource,EventCounts,#f800,CustomEvent,#8000,CustomElementRegistry,#fe00,TextEncoder,Te"
 "xtDecoder,#8000,Text,TaskSignal,TaskPriorityChangeEvent,TaskController,TaskAttributionTiming,SyncManager,Subscriber,"
 "SubmitEvent,StyleSheetList,StyleSheet,StylePropertyMapReadOnly,StylePropertyMap,StorageEvent,#fc00,TransformStream,#"
 "8000,TrackEvent,TouchList,TouchEvent,Touch,ToggleEvent,TimeRanges,TextUpdateEvent,TextTrackList,TextTrackCueList,Tex"
 "tTrackCue,TextTrack,TextMetrics,TextFormatUpdateEvent,TextFormat,TextEvent,#fc00,TransformStreamDefaultController,Wr"
 "itableStream,#8000,Worker,WindowControlsOverlayGeometryChangeEvent,WindowControlsOverlay,Window,WheelEvent,#fc00,Wri"
 "tableStreamDefaultController,WritableStreamDefaultWriter,ReadableStream,ReadableStreamDefaultReader,ReadableStreamBY"
 "OBReader,ReadableStreamBYOBRequest,ReadableByteStreamController,#8000,Range,RadioNodeList,RTCTrackEvent,RTCStatsRepo"
 "rt,RTCSessionDescription,RTCSctpTransport,RTCRtpTransceiver,RTCRtpSender,RTCRtpReceiver,RTCPeerConnectionIceEvent,RT"
 "CPeerConnectionIceErrorEvent,RTCPeerConnection,RTCIceTransport,RTCIceCandidate,RTCErrorEvent,RTCError,RTCEncodedVide"
 "oFrame,RTCEncodedAudioFrame,RTCDtlsTransport,RTCDataChannelEvent,RTCDTMFToneChangeEvent,RTCDTMFSender,RTCCertificate"
 ",PromiseRejectionEvent,ProgressEvent,ProcessingInstruction,PopStateEvent,PointerEvent,PluginArray,Plugin,PictureInPi"
 "ctureWindow,PictureInPictureEvent,PermissionsPolicy,Permissions,PermissionStatus,PeriodicWave,PerformanceTimingConfi"
 "dence,PerformanceTiming,PerformanceSoftNavigation,PerformanceServerTiming,#fc00,ReadableStreamDefaultController,Byte"
 "LengthQueuingStrategy,#8000,BrowserCaptureMediaStreamTrack,#fc00,CountQueuingStrategy,#8000,ConvolverNode,ContentVis"
 "ibilityAutoStateChangeEvent,ConstantSourceNode,#fc00,TextEncoderStream,TextDecoderStream,CompressionStream,#8000,Com"
 "positionEvent,Comment,CommandEvent,CloseWatcher,#fc00,DecompressionStream,#8000,DataTransferItemList,DataTransferIte"
 "m,DataTransfer,DOMTokenList,DOMStringMap,DOMStringList,DOMRectReadOnly,DOMRectList,DOMRect,DOMQuad,DOMPointReadOnly,"
 "DOMPoint,DOMParser,DOMMatrixReadOnly,DOMMatrix,DOMImplementation,#ffff,clearInterval,clearTimeout,#8080,close,confir"
 "m,createImageBitmap,#ffff,setInterval,setTimeout,#8080,stop,#fefe,queueMicrotask,#8080,releaseEvents,reportError,req"
 "uestAnimationFrame,requestIdleCallback,resizeBy,resizeTo,scroll,scrollBy,scrollTo,#fcfc,structuredClone,#8080,webkit"
 "CancelAnimationFrame,webkitRequestAnimationFrame,#fcfc,atob,#8080,blur,#fcfc,btoa,#8080,cancelAnimationFrame,cancelI"
 "dleCallback,captureEvents,#fc00,BroadcastChannel,#8000,BlobEvent,#fc00,MessageChannel,#8000,MediaStreamTrackVideoSta"
 "ts,MediaStreamTrackProcessor,MediaStreamTrackGenerator,MediaStreamTrackEvent,MediaStreamTrackAudioStats,MediaStreamT"
 "rack,MediaStreamEvent,MediaStreamAudioSourceNode,MediaStreamAudioDestinationNode,MediaStream,MediaSourceHandle,Media"
 "Source,MediaRecorder,MediaQueryListEvent,MediaQueryList,MediaList,MediaError,MediaEncryptedEvent,MediaElementAudioSo"
 "urceNode,MediaCapabilities,MathMLElement,Location,LayoutShiftAttribution,LayoutShift,LargestContentfulPaint,Keyframe"
 "Effect,KeyboardEvent,IntersectionObserverEntry,IntersectionObserver,InterestEvent,InteractionContentfulPaint,InputEv"
 "ent,InputDeviceInfo,InputDeviceCapabilities,Ink,ImageData,ImageBitmapRenderingContext,ImageBitmap,IdleDeadline,IIRFi"
 "lterNode,IDBVersionChangeEvent,IDBTransaction,IDBRequest,IDBRecord,IDBOpenDBRequest,IDBObjectStore,IDBKeyRange,IDBIn"
 "dex,IDBFactory,IDBDatabase,IDBCursorWithValue,IDBCursor,History,HighlightRegistry,Highlight,#fc00,MessagePort,Blob,#"
 "8000,BiquadFilterNode,BeforeUnloadEvent,BeforeInstallPromptEvent,BaseAudioContext,BarProp,AudioWorkletNode,AudioSink"
 "Info,AudioScheduledSourceNode,AudioProcessingEvent,AudioParamMap,AudioParam,AudioNode,AudioListener,AudioDestination"
 "Node,AudioData,AudioContext,AudioBufferSourceNode,AudioBuffer,Attr,AnimationTimeline,AnimationPlaybackEvent,Animatio"
 "nEvent,AnimationEffect,Animation,AnalyserNode,AbstractRange,#f800,File,#8000,External,#fc00,Performance,#8000,Path2D"
 ",PannerNode,PageTransitionEvent,PageRevealEvent,OverconstrainedError,OscillatorNode,OffscreenCanvasRenderingContext2"
 "D,OffscreenCanvas,OfflineAudioContext,OfflineAudioCompletionEvent,Observable,NodeList,NodeIterator,NodeFilter,Node,N"
 "etworkInformation,NavigatorUAData,#f800,PerformanceEntry,#8000,PerformanceElementTiming,#f800,PerformanceMark,#8000,"
 "PerformanceLongTaskTiming,PerformanceEventTiming,#f800,PerformanceMeasure,PerformanceObserver,#8000,PerformanceNavig"
 "ationTiming,PerformanceNavigation,#f800,PerformanceObserverEntryList,PerformanceResourceTiming,#8000,PerformancePain"
 "tTiming,#fcfc,performance,#8080,trustedTypes,#e000,URLPattern,#fcfc,fetch,#8080,find,focus,getComputedStyle,getSelec"
 "tion,matchMedia,moveBy,moveTo,open,postMessage,print,prompt,#fc00,FormData,#8000,FontFaceSetLoadEvent,FontFaceSet,Fo"
 "ntFace,FocusEvent,FileReader,FileList,#fc00,Headers,#8000,HashChangeEvent,HTMLVideoElement,HTMLUnknownElement,HTMLUL"
 "istElement,HTMLTrackElement,HTMLTitleElement,HTMLTimeElement,HTMLTextAreaElement,HTMLTemplateElement,HTMLTableSectio"
 "nElement,HTMLTableRowElement,HTMLTableElement,HTMLTableColElement,HTMLTableCellElement,HTMLTableCaptionElement,HTMLS"
 "tyleElement,HTMLSpanElement,HTMLSourceElement,HTMLSlotElement,HTMLSelectedContentElement,HTMLSelectElement,HTMLScrip"
 "tElement,HTMLQuoteElement,HTMLProgressElement,HTMLPreElement,HTMLPictureElement,HTMLParamElement,HTMLParagraphElemen"
 "t,HTMLOutputElement,HTMLOptionsCollection,HTMLOptionElement,HTMLOptGroupElement,HTMLObjectElement,HTMLOListElement,H"
 "TMLModElement,HTMLMeterElement,HTMLMetaElement,HTMLMenuElement,HTMLMediaElement,HTMLMarqueeElement,HTMLMapElement,HT"
 "MLLinkElement,HTMLLegendElement,HTMLLabelElement,HTMLLIElement,HTMLInputElement,HTMLImageElement,HTMLIFrameElement,H"
 "TMLHtmlElement,HTMLHeadingElement,HTMLHeadElement,HTMLHRElement,HTMLFrameSetElement,HTMLFrameElement,HTMLFormElement"
 ",HTMLFormControlsCollection,HTMLFontElement,HTMLFieldSetElement,HTMLEmbedElement,HTMLElement,HTMLDocument,HTMLDivEle"
 "ment,HTMLDirectoryElement,HTMLDialogElement,HTMLDetailsElement,HTMLDataListElement,HTMLDataElement,HTMLDListElement,"
 "HTMLCollection,HTMLCanvasElement,HTMLButtonElement,HTMLBodyElement,HTMLBaseElement,HTMLBRElement,HTMLAudioElement,HT"
 "MLAreaElement,HTMLAnchorElement,HTMLAllCollection,GeolocationPositionError,GeolocationPosition,GeolocationCoordinate"
 "s,Geolocation,GamepadHapticActuator,GamepadEvent,GamepadButton,Gamepad,GainNode,FormDataEvent,#fc00,Request,#8000,Re"
 "portingObserver,ReportBody,#fc00,Response,#8000,ResizeObserverSize,ResizeObserverEntry,ResizeObserver,#fc00,MessageE"
 "vent,#e000,CloseEvent,#8000,ClipboardEvent,CharacterData,CharacterBoundsUpdateEvent,ChannelSplitterNode,ChannelMerge"
 "rNode,CaretPosition,CanvasRenderingContext2D,CanvasPattern,CanvasGradient,CanvasCaptureMediaStreamTrack,CSSViewTrans"
 "itionRule,CSSVariableReferenceValue,CSSUnparsedValue,CSSUnitValue,CSSTranslate,CSSTransition,CSSTransformValue,CSSTr"
 "ansformComponent,CSSSupportsRule,CSSStyleValue,CSSStyleSheet,CSSStyleRule,CSSStyleDeclaration,CSSStartingStyleRule,C"
 "SSSkewY,CSSSkewX,CSSSkew,CSSScopeRule,CSSScale,CSSRuleList,CSSRule,CSSRotate,CSSPropertyRule,CSSPositionValue,CSSPos"
 "itionTryRule,CSSPositionTryDescriptors,CSSPerspective,CSSPageRule,CSSNumericValue,CSSNumericArray,CSSNestedDeclarati"
 "ons,CSSNamespaceRule,CSSMediaRule,CSSMatrixComponent,CSSMathValue,CSSMathSum,CSSMathProduct,CSSMathNegate,CSSMathMin"
 ",CSSMathMax,CSSMathInvert,CSSMathClamp,CSSMarginRule,CSSLayerStatementRule,CSSLayerBlockRule,CSSKeywordValue,CSSKeyf"
 "ramesRule,CSSKeyframeRule,CSSImportRule,CSSImageValue,CSSGroupingRule,CSSFontPaletteValuesRule,CSSFontFaceRule,CSSCo"
 "unterStyleRule,CSSContainerRule,CSSConditionRule,CSSAnimation,CSS,CSPViolationReportBody,CDATASection,#c000,ErrorEve"
 "nt,#8000,EncodedVideoChunk,EncodedAudioChunk,ElementInternals,Element,EditContext,DynamicsCompressorNode,DragEvent,D"
 "ocumentType,DocumentTimeline,DocumentFragment,Document,DelegatedInkTrailPresenter,DelayNode,#f000,WebSocket,#8000,We"
 "bGLVertexArrayObject,WebGLUniformLocation,WebGLTransformFeedback,WebGLTexture,WebGLSync,WebGLShaderPrecisionFormat,W"
 "ebGLShader,WebGLSampler,WebGLRenderingContext,WebGLRenderbuffer,WebGLQuery,WebGLProgram,WebGLObject,WebGLFramebuffer"
 ",WebGLContextEvent,WebGLBuffer,WebGLActiveInfo,WebGL2RenderingContext,WaveShaperNode,VisualViewport,VisibilityStateE"
 "ntry,VirtualKeyboardGeometryChangeEvent,ViewTransitionTypeSet,ViewTransition,ViewTimeline,VideoPlaybackQuality,Video"
 "Frame,VideoColorSpace,ValidityState,VTTCue,UserActivation,#f8f8,crypto,#8080,indexedDB,#f800,Crypto,CryptoKey,#8000,"
 "DeviceMotionEvent,DeviceMotionEventAcceleration,DeviceMotionEventRotationRate,DeviceOrientationEvent,FederatedCreden"
 "tial,GPU,GPUAdapter,GPUAdapterInfo,GPUBindGroup,GPUBindGroupLayout,GPUBuffer,GPUBufferUsage,GPUCanvasContext,GPUColo"
 "rWrite,GPUCommandBuffer,GPUCommandEncoder,GPUCompilationInfo,GPUCompilationMessage,GPUComputePassEncoder,GPUComputeP"
 "ipeline,GPUDevice,GPUDeviceLostInfo,GPUError,GPUExternalTexture,GPUInternalError,GPUMapMode,GPUOutOfMemoryError,GPUP"
 "ipelineError,GPUPipelineLayout,GPUQuerySet,GPUQueue,GPURenderBundle,GPURenderBundleEncoder,GPURenderPassEncoder,GPUR"
 "enderPipeline,GPUSampler,GPUShaderModule,GPUShaderStage,GPUSupportedFeatures,GPUSupportedLimits,GPUTexture,GPUTextur"
 "eUsage,GPUTextureView,GPUUncapturedErrorEvent,GPUValidationError,GravitySensor,Gyroscope,IdleDetector,ImageCapture,I"
 "mageDecoder,ImageTrack,ImageTrackList,Keyboard,KeyboardLayoutMap,LinearAccelerationSensor,MIDIAccess,MIDIConnectionE"
 "vent,MIDIInput,MIDIInputMap,MIDIMessageEvent,MIDIOutput,MIDIOutputMap,MIDIPort,MediaDeviceInfo,MediaDevices,MediaKey"
 "MessageEvent,MediaKeySession,MediaKeyStatusMap,MediaKeySystemAccess,MediaKeys,NavigationPreloadManager,NavigatorMana"
 "gedData,OrientationSensor,PasswordCredential,ProtectedAudience,RelativeOrientationSensor,ScreenDetailed,ScreenDetail"
 "s,Sensor,SensorErrorEvent,ServiceWorkerRegistration,StorageManager,#f800,SubtleCrypto,#8000,VideoDecoder,VideoEncode"
 "r,VirtualKeyboard,WGSLLanguageFeatures,WebTransport,WebTransportBidirectionalStream,WebTransportDatagramDuplexStream"
 ",WebTransportError,Worklet,XRDOMOverlayState,XRLayer,XRWebGLBinding,AudioPlaybackStats,AuthenticatorAssertionRespons"
 "e,AuthenticatorAttestationResponse,AuthenticatorResponse,PublicKeyCredential,CaptureController,Clipboard,ClipboardIt"
 "em,Lock,LockManager,ServiceWorker,ServiceWorkerContainer,CrashReportContext,DevicePosture,DigitalCredential,Document"
 "PictureInPicture,EyeDropper,FetchLaterResult,FileSystemDirectoryHandle,FileSystemFileHandle,FileSystemHandle,FileSys"
 "temWritableFileStream,FileSystemObserver,FontData,FragmentDirective,HID,HIDConnectionEvent,HIDDevice,HIDInputReportE"
 "vent,IdentityCredential,IdentityCredentialError,IdentityProvider,NavigatorLogin,LanguageDetector,LanguageModel,NotRe"
 "storedReasonDetails,NotRestoredReasons,OTPCredential,PaymentAddress,PaymentRequest,PaymentRequestUpdateEvent,Payment"
 "Response,PaymentManager,PaymentMethodChangeEvent,Presentation,PresentationAvailability,PresentationConnection,Presen"
 "tationConnectionAvailableEvent,PresentationConnectionCloseEvent,PresentationConnectionList,PresentationReceiver,Pres"
 "entationRequest,PressureObserver,PressureRecord,Serial,SerialPort,SpeechRecognitionPhrase,StorageBucket,StorageBucke"
 "tManager,Summarizer,Translator,USB,USBAlternateInterface,USBConfiguration,USBConnectionEvent,USBDevice,USBEndpoint,U"
 "SBInTransferResult,USBInterface,USBIsochronousInTransferPacket,USBIsochronousInTransferResult,USBIsochronousOutTrans"
 "ferPacket,USBIsochronousOutTransferResult,USBOutTransferResult,WakeLock,WakeLockSentinel,XRAnchor,XRAnchorSet,XRBoun"
 "dedReferenceSpace,XRCPUDepthInformation,XRCamera,XRDepthInformation,XRFrame,XRHand,XRHitTestResult,XRHitTestSource,X"
 "RInputSource,XRInputSourceArray,XRInputSourceEvent,XRInputSourcesChangeEvent,XRJointPose,XRJointSpace,XRLightEstimat"
 "e,XRLightProbe,XRPose,XRRay,XRReferenceSpace,XRReferenceSpaceEvent,XRRenderState,XRRigidTransform,XRSession,XRSessio"
 "nEvent,XRSpace,XRSystem,XRTransientInputHitTestResult,XRTransientInputHitTestSource,XRView,XRViewerPose,XRViewport,X"
 "RWebGLDepthInformation,XRWebGLLayer,XRCompositionLayer,XRProjectionLayer,XRCubeLayer,XRCylinderLayer,XREquirectLayer"
 ",XRLayerEvent,XRQuadLayer,XRSubImage,XRWebGLSubImage,XRPlane,XRPlaneSet,XRVisibilityMaskChangeEvent,XSLTProcessor,#8"
 "080,fetchLater,getScreenDetails,queryLocalFonts,showDirectoryPicker,showOpenFilePicker,showSaveFilePicker,originAgen"
 "tCluster,viewport,onpageswap,credentialless,fence,launchQueue,speechSynthesis,onscrollsnapchange,onscrollsnapchangin"
 "g,ongamepadconnected,ongamepaddisconnected,#8000,AnimationTrigger,BackgroundFetchManager,BackgroundFetchRecord,Backg"
 "roundFetchRegistration,CSSFontFeatureValuesRule,CSSFunctionDeclarations,CSSFunctionDescriptors,CSSFunctionRule,CSSPs"
 "eudoElement,ChapterInformation,CropTarget,DocumentPictureInPictureEvent,Fence,FencedFrameConfig,HTMLFencedFrameEleme"
 "nt,HTMLCameraElement,HTMLMicrophoneElement,HTMLGeolocationElement,HTMLUserMediaElement,IntegrityViolationReportBody,"
 "LaunchParams,LaunchQueue,MediaMetadata,MediaSession,NodeRange,OpaqueRange,Notification,Origin,PageSwapEvent,Performa"
 "nceLongAnimationFrameTiming,PerformanceScriptTiming,RTCDataChannel,PeriodicSyncManager,Profiler,PushManager,PushSubs"
 "cription,PushSubscriptionOptions,#c000,Temporal,#e000,SuppressedError,DisposableStack,AsyncDisposableStack,#7f00,Sha"
 "redArrayBuffer,#ff00,WebAssembly,#8080,chrome,crashReport,cookieStore,ondevicemotion,ondeviceorientation,ondeviceori"
 "entationabsolute,onpointerrawupdate,caches,documentPictureInPicture,#8000,AbsoluteOrientationSensor,Accelerometer,Au"
 "dioDecoder,AudioEncoder,AudioWorklet,BatteryManager,Cache,CacheStorage,ClipboardChangeEvent,CookieChangeEvent,Cookie"
 "Store,CookieStoreManager,CreateMonitor,Credential,CredentialsContainer,#f000,Navigator,#8000,NavigationTransition,Na"
 "vigationPrecommitController,NavigationHistoryEntry,NavigationDestination,NavigationCurrentEntryChangeEvent,Navigatio"
 "nActivation,Navigation,NavigateEvent,NamedNodeMap,MutationRecord,MutationObserver,MouseEvent,MimeTypeArray,MimeType,"
 "#f0f0,navigator,#8080,origin,external,screen,innerWidth,innerHeight,scrollX,pageXOffset,scrollY,pageYOffset,visualVi"
 "ewport,screenX,screenY,outerWidth,outerHeight,devicePixelRatio,onpagereveal,event,clientInformation,#8000,offscreenB"
 "uffering,#8080,screenLeft,screenTop,styleMedia,onsearch,onappinstalled,onbeforeinstallprompt,onabort,onbeforeinput,o"
 "nbeforematch,onbeforetoggle,onblur,oncancel,oncanplay,oncanplaythrough,onchange,onclick,onclose,oncommand,oncontentv"
 "isibilityautostatechange,oncontextlost,oncontextmenu,oncontextrestored,oncuechange,ondblclick,ondrag,ondragend,ondra"
 "genter,ondragleave,ondragover,ondragstart,ondrop,ondurationchange,onemptied,onended,onerror,onfocus,onformdata,oninp"
 "ut,oninvalid,onkeydown,onkeypress,onkeyup,onload,onloadeddata,onloadedmetadata,onloadstart,onmousedown,onmouseenter,"
 "onmouseleave,onmousemove,onmouseout,onmouseover,onmouseup,onmousewheel,onpause,onplay,onplaying,onprogress,onratecha"
 "nge,onreset,onresize,onscroll,onscrollend,onsecuritypolicyviolation,onseeked,onseeking,onselect,onslotchange,onstall"
 "ed,onsubmit,onsuspend,ontimeupdate,ontoggle,onvolumechange,onwaiting,onwebkitanimationend,onwebkitanimationiteration"
 ",onwebkitanimationstart,onwebkittransitionend,onwheel,onauxclick,ongotpointercapture,onlostpointercapture,onpointerd"
 "own,onpointermove,onpointerup,onpointercancel,onpointerover,onpointerout,onpointerenter,onpointerleave,onselectstart"
 ",onselectionchange,onanimationcancel,onanimationend,onanimationiteration,onanimationstart,ontransitionrun,ontransiti"
 "onstart,ontransitionend,ontransitioncancel,onbeforexrselect,onafterprint,onbeforeprint,onbeforeunload,onhashchange,o"
 "nlanguagechange,onmessage,onmessageerror,onoffline,ononline,onpagehide,onpageshow,onpopstate,onrejectionhandled,onst"
 "orage,onunhandledrejection,onunload,isSecureContext,crossOriginIsolated,scheduler,#c000,Storage,#8000,StereoPannerNo"
 "de,StaticRange,SourceBufferList,SourceBuffer,ShadowRoot,Selection,SecurityPolicyViolationEvent,ScrollTimeline,Script"
 "ProcessorNode,ScreenOrientation,Screen,Scheduling,Scheduler,SVGViewElement,SVGUseElement,SVGUnitTypes,SVGTransformLi"
 "st,SVGTransform,SVGTitleElement,SVGTextPositioningElement,SVGTextPathElement,SVGTextElement,SVGTextContentElement,SV"
 "GTSpanElement,SVGSymbolElement,SVGSwitchElement,SVGStyleElement,SVGStringList,SVGStopElement,SVGSetElement,SVGScript"
 "Element,SVGSVGElement,SVGRectElement,SVGRect,SVGRadialGradientElement,SVGPreserveAspectRatio,SVGPolylineElement,SVGP"
 "olygonElement,SVGPointList,SVGPoint,SVGPatternElement,SVGPathElement,SVGNumberList,SVGNumber,SVGMetadataElement,SVGM"
 "atrix,SVGMaskElement,SVGMarkerElement,SVGMPathElement,SVGLinearGradientElement,SVGLineElement,SVGLengthList,SVGLengt"
 "h,SVGImageElement,SVGGraphicsElement,SVGGradientElement,SVGGeometryElement,SVGGElement,SVGForeignObjectElement,SVGFi"
 "lterElement,SVGFETurbulenceElement,SVGFETileElement,SVGFESpotLightElement,SVGFESpecularLightingElement,SVGFEPointLig"
 "htElement,SVGFEOffsetElement,SVGFEMorphologyElement,SVGFEMergeNodeElement,SVGFEMergeElement,SVGFEImageElement,SVGFEG"
 "aussianBlurElement,SVGFEFuncRElement,SVGFEFuncGElement,SVGFEFuncBElement,SVGFEFuncAElement,SVGFEFloodElement,SVGFEDr"
 "opShadowElement,SVGFEDistantLightElement,SVGFEDisplacementMapElement,SVGFEDiffuseLightingElement,SVGFEConvolveMatrix"
 "Element,SVGFECompositeElement,SVGFEComponentTransferElement,SVGFEColorMatrixElement,SVGFEBlendElement,SVGEllipseElem"
 "ent,SVGElement,SVGDescElement,SVGDefsElement,SVGComponentTransferFunctionElement,SVGClipPathElement,SVGCircleElement"
 ",SVGAnimationElement,SVGAnimatedTransformList,SVGAnimatedString,SVGAnimatedRect,SVGAnimatedPreserveAspectRatio,SVGAn"
 "imatedNumberList,SVGAnimatedNumber,SVGAnimatedLengthList,SVGAnimatedLength,SVGAnimatedInteger,SVGAnimatedEnumeration"
 ",SVGAnimatedBoolean,SVGAnimatedAngle,SVGAnimateTransformElement,SVGAnimateMotionElement,SVGAnimateElement,SVGAngle,S"
 "VGAElement,#c080,localStorage,#c0c0,sessionStorage,#8080,alert,#7f00,@@toStringTag,"sv},
{"history"sv, {0x80}, "#8000,History.prototype,"sv,
 ""sv},
{"http2:"sv, {0x7f}, ""sv,
 "#7f7f,connect,constants,createServer,createSecureServer,getDefaultSettings,getPackedSettings,getUnpackedSettings,#78"
 "78,performServerHandshake,#7c7c,sensitiveHeaders,#7f7f,Http2ServerRequest,Http2ServerResponse,"sv},
{"http2:Http2ServerRequest"sv, {0x7c}, "#7f00,stream:Readable,#7e00,stream:,events:,"sv,
 "#7f00,length,name,prototype,"sv},
{"http2:Http2ServerRequest.prototype"sv, {0x7f}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,aborted,complete,stream,headers,rawHeaders,trailers,rawTrailers,httpVersionMajor,httpVersionMinor,"
 "httpVersion,socket,connection,_read,#7000,read,#7f00,method,authority,scheme,url,setTimeout,"sv},
{"http2:Http2ServerResponse"sv, {0x7c}, "#7f00,stream:,#7e00,events:,"sv,
 "#7f00,length,name,prototype,"sv},
{"http2:Http2ServerResponse.prototype"sv, {0x7f}, "#7f00,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,_header,#7e00,writableEnded,#7f00,finished,socket,connection,stream,headersSent,sendDate,statusCod"
 "e,#7e00,writableCorked,writableHighWaterMark,#6000,writableObjectMode,#7e00,writableFinished,writableLength,#6000,wr"
 "itableNeedDrain,#7f00,setTrailer,addTrailers,getHeader,getHeaderNames,getHeaders,hasHeader,removeHeader,setHeader,#7"
 "800,appendHeader,#7f00,statusMessage,flushHeaders,writeHead,#7e00,cork,uncork,#7f00,write,end,destroy,setTimeout,cre"
 "atePushResponse,#6000,writeInformation,#7f00,writeContinue,#7c00,writeEarlyHints,"sv},
{"http2:constants"sv, {0x7c}, ""sv,
 "#7f00,NGHTTP2_HCAT_REQUEST,NGHTTP2_HCAT_RESPONSE,NGHTTP2_HCAT_PUSH_RESPONSE,NGHTTP2_HCAT_HEADERS,NGHTTP2_NV_FLAG_NON"
 "E,NGHTTP2_NV_FLAG_NO_INDEX,NGHTTP2_ERR_DEFERRED,NGHTTP2_ERR_STREAM_ID_NOT_AVAILABLE,NGHTTP2_ERR_INVALID_ARGUMENT,NGH"
 "TTP2_ERR_STREAM_CLOSED,#7c00,NGHTTP2_ERR_NOMEM,#7f00,STREAM_OPTION_EMPTY_PAYLOAD,STREAM_OPTION_GET_TRAILERS,#7f7f,NG"
 "HTTP2_ERR_FRAME_SIZE_ERROR,NGHTTP2_SESSION_SERVER,NGHTTP2_SESSION_CLIENT,NGHTTP2_STREAM_STATE_IDLE,NGHTTP2_STREAM_ST"
 "ATE_OPEN,NGHTTP2_STREAM_STATE_RESERVED_LOCAL,NGHTTP2_STREAM_STATE_RESERVED_REMOTE,NGHTTP2_STREAM_STATE_HALF_CLOSED_L"
 "OCAL,NGHTTP2_STREAM_STATE_HALF_CLOSED_REMOTE,NGHTTP2_STREAM_STATE_CLOSED,NGHTTP2_FLAG_NONE,NGHTTP2_FLAG_END_STREAM,N"
 "GHTTP2_FLAG_END_HEADERS,NGHTTP2_FLAG_ACK,NGHTTP2_FLAG_PADDED,NGHTTP2_FLAG_PRIORITY,DEFAULT_SETTINGS_HEADER_TABLE_SIZ"
 "E,DEFAULT_SETTINGS_ENABLE_PUSH,#7e7e,DEFAULT_SETTINGS_MAX_CONCURRENT_STREAMS,#7f7f,DEFAULT_SETTINGS_INITIAL_WINDOW_S"
 "IZE,DEFAULT_SETTINGS_MAX_FRAME_SIZE,#7e7e,DEFAULT_SETTINGS_MAX_HEADER_LIST_SIZE,DEFAULT_SETTINGS_ENABLE_CONNECT_PROT"
 "OCOL,#7f7f,MAX_MAX_FRAME_SIZE,MIN_MAX_FRAME_SIZE,MAX_INITIAL_WINDOW_SIZE,NGHTTP2_SETTINGS_HEADER_TABLE_SIZE,NGHTTP2_"
 "SETTINGS_ENABLE_PUSH,NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS,NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE,NGHTTP2_SETTINGS_M"
 "AX_FRAME_SIZE,NGHTTP2_SETTINGS_MAX_HEADER_LIST_SIZE,NGHTTP2_SETTINGS_ENABLE_CONNECT_PROTOCOL,PADDING_STRATEGY_NONE,P"
 "ADDING_STRATEGY_ALIGNED,PADDING_STRATEGY_MAX,PADDING_STRATEGY_CALLBACK,NGHTTP2_NO_ERROR,NGHTTP2_PROTOCOL_ERROR,NGHTT"
 "P2_INTERNAL_ERROR,NGHTTP2_FLOW_CONTROL_ERROR,NGHTTP2_SETTINGS_TIMEOUT,NGHTTP2_STREAM_CLOSED,NGHTTP2_FRAME_SIZE_ERROR"
 ",NGHTTP2_REFUSED_STREAM,NGHTTP2_CANCEL,NGHTTP2_COMPRESSION_ERROR,NGHTTP2_CONNECT_ERROR,NGHTTP2_ENHANCE_YOUR_CALM,NGH"
 "TTP2_INADEQUATE_SECURITY,NGHTTP2_HTTP_1_1_REQUIRED,NGHTTP2_DEFAULT_WEIGHT,HTTP2_HEADER_STATUS,HTTP2_HEADER_METHOD,HT"
 "TP2_HEADER_AUTHORITY,HTTP2_HEADER_SCHEME,HTTP2_HEADER_PATH,HTTP2_HEADER_PROTOCOL,HTTP2_HEADER_ACCEPT_ENCODING,HTTP2_"
 "HEADER_ACCEPT_LANGUAGE,HTTP2_HEADER_ACCEPT_RANGES,HTTP2_HEADER_ACCEPT,HTTP2_HEADER_ACCESS_CONTROL_ALLOW_CREDENTIALS,"
 "HTTP2_HEADER_ACCESS_CONTROL_ALLOW_HEADERS,HTTP2_HEADER_ACCESS_CONTROL_ALLOW_METHODS,HTTP2_HEADER_ACCESS_CONTROL_ALLO"
 "W_ORIGIN,HTTP2_HEADER_ACCESS_CONTROL_EXPOSE_HEADERS,HTTP2_HEADER_ACCESS_CONTROL_REQUEST_HEADERS,HTTP2_HEADER_ACCESS_"
 "CONTROL_REQUEST_METHOD,HTTP2_HEADER_AGE,HTTP2_HEADER_AUTHORIZATION,HTTP2_HEADER_CACHE_CONTROL,HTTP2_HEADER_CONNECTIO"
 "N,HTTP2_HEADER_CONTENT_DISPOSITION,HTTP2_HEADER_CONTENT_ENCODING,HTTP2_HEADER_CONTENT_LENGTH,HTTP2_HEADER_CONTENT_TY"
 "PE,HTTP2_HEADER_COOKIE,HTTP2_HEADER_DATE,HTTP2_HEADER_ETAG,HTTP2_HEADER_FORWARDED,HTTP2_HEADER_HOST,HTTP2_HEADER_IF_"
 "MODIFIED_SINCE,HTTP2_HEADER_IF_NONE_MATCH,HTTP2_HEADER_IF_RANGE,HTTP2_HEADER_LAST_MODIFIED,HTTP2_HEADER_LINK,HTTP2_H"
 "EADER_LOCATION,HTTP2_HEADER_RANGE,HTTP2_HEADER_REFERER,HTTP2_HEADER_SERVER,HTTP2_HEADER_SET_COOKIE,HTTP2_HEADER_STRI"
 "CT_TRANSPORT_SECURITY,HTTP2_HEADER_TRANSFER_ENCODING,HTTP2_HEADER_TE,HTTP2_HEADER_UPGRADE_INSECURE_REQUESTS,HTTP2_HE"
 "ADER_UPGRADE,HTTP2_HEADER_USER_AGENT,HTTP2_HEADER_VARY,HTTP2_HEADER_X_CONTENT_TYPE_OPTIONS,HTTP2_HEADER_X_FRAME_OPTI"
 "ONS,HTTP2_HEADER_KEEP_ALIVE,HTTP2_HEADER_PROXY_CONNECTION,#7c7c,HTTP2_HEADER_X_XSS_PROTECTION,HTTP2_HEADER_ALT_SVC,H"
 "TTP2_HEADER_CONTENT_SECURITY_POLICY,HTTP2_HEADER_EARLY_DATA,HTTP2_HEADER_EXPECT_CT,HTTP2_HEADER_ORIGIN,HTTP2_HEADER_"
 "PURPOSE,HTTP2_HEADER_TIMING_ALLOW_ORIGIN,HTTP2_HEADER_X_FORWARDED_FOR,HTTP2_HEADER_PRIORITY,#7f7f,HTTP2_HEADER_ACCEP"
 "T_CHARSET,HTTP2_HEADER_ACCESS_CONTROL_MAX_AGE,HTTP2_HEADER_ALLOW,HTTP2_HEADER_CONTENT_LANGUAGE,HTTP2_HEADER_CONTENT_"
 "LOCATION,HTTP2_HEADER_CONTENT_MD5,HTTP2_HEADER_CONTENT_RANGE,HTTP2_HEADER_DNT,HTTP2_HEADER_EXPECT,HTTP2_HEADER_EXPIR"
 "ES,HTTP2_HEADER_FROM,HTTP2_HEADER_IF_MATCH,HTTP2_HEADER_IF_UNMODIFIED_SINCE,HTTP2_HEADER_MAX_FORWARDS,HTTP2_HEADER_P"
 "REFER,HTTP2_HEADER_PROXY_AUTHENTICATE,HTTP2_HEADER_PROXY_AUTHORIZATION,HTTP2_HEADER_REFRESH,HTTP2_HEADER_RETRY_AFTER"
 ",HTTP2_HEADER_TRAILER,HTTP2_HEADER_TK,HTTP2_HEADER_VIA,HTTP2_HEADER_WARNING,HTTP2_HEADER_WWW_AUTHENTICATE,HTTP2_HEAD"
 "ER_HTTP2_SETTINGS,HTTP2_METHOD_ACL,HTTP2_METHOD_BASELINE_CONTROL,HTTP2_METHOD_BIND,HTTP2_METHOD_CHECKIN,HTTP2_METHOD"
 "_CHECKOUT,HTTP2_METHOD_CONNECT,HTTP2_METHOD_COPY,HTTP2_METHOD_DELETE,HTTP2_METHOD_GET,HTTP2_METHOD_HEAD,HTTP2_METHOD"
 "_LABEL,HTTP2_METHOD_LINK,HTTP2_METHOD_LOCK,HTTP2_METHOD_MERGE,HTTP2_METHOD_MKACTIVITY,HTTP2_METHOD_MKCALENDAR,HTTP2_"
 "METHOD_MKCOL,HTTP2_METHOD_MKREDIRECTREF,HTTP2_METHOD_MKWORKSPACE,HTTP2_METHOD_MOVE,HTTP2_METHOD_OPTIONS,HTTP2_METHOD"
 "_ORDERPATCH,HTTP2_METHOD_PATCH,HTTP2_METHOD_POST,HTTP2_METHOD_PRI,HTTP2_METHOD_PROPFIND,HTTP2_METHOD_PROPPATCH,HTTP2"
 "_METHOD_PUT,HTTP2_METHOD_REBIND,HTTP2_METHOD_REPORT,HTTP2_METHOD_SEARCH,HTTP2_METHOD_TRACE,HTTP2_METHOD_UNBIND,HTTP2"
 "_METHOD_UNCHECKOUT,HTTP2_METHOD_UNLINK,HTTP2_METHOD_UNLOCK,HTTP2_METHOD_UPDATE,HTTP2_METHOD_UPDATEREDIRECTREF,HTTP2_"
 "METHOD_VERSION_CONTROL,HTTP_STATUS_CONTINUE,HTTP_STATUS_SWITCHING_PROTOCOLS,HTTP_STATUS_PROCESSING,HTTP_STATUS_EARLY"
 "_HINTS,HTTP_STATUS_OK,HTTP_STATUS_CREATED,HTTP_STATUS_ACCEPTED,HTTP_STATUS_NON_AUTHORITATIVE_INFORMATION,HTTP_STATUS"
 "_NO_CONTENT,HTTP_STATUS_RESET_CONTENT,HTTP_STATUS_PARTIAL_CONTENT,HTTP_STATUS_MULTI_STATUS,HTTP_STATUS_ALREADY_REPOR"
 "TED,HTTP_STATUS_IM_USED,HTTP_STATUS_MULTIPLE_CHOICES,HTTP_STATUS_MOVED_PERMANENTLY,HTTP_STATUS_FOUND,HTTP_STATUS_SEE"
 "_OTHER,HTTP_STATUS_NOT_MODIFIED,HTTP_STATUS_USE_PROXY,HTTP_STATUS_TEMPORARY_REDIRECT,HTTP_STATUS_PERMANENT_REDIRECT,"
 "HTTP_STATUS_BAD_REQUEST,HTTP_STATUS_UNAUTHORIZED,HTTP_STATUS_PAYMENT_REQUIRED,HTTP_STATUS_FORBIDDEN,HTTP_STATUS_NOT_"
 "FOUND,HTTP_STATUS_METHOD_NOT_ALLOWED,HTTP_STATUS_NOT_ACCEPTABLE,HTTP_STATUS_PROXY_AUTHENTICATION_REQUIRED,HTTP_STATU"
 "S_REQUEST_TIMEOUT,HTTP_STATUS_CONFLICT,HTTP_STATUS_GONE,HTTP_STATUS_LENGTH_REQUIRED,HTTP_STATUS_PRECONDITION_FAILED,"
 "HTTP_STATUS_PAYLOAD_TOO_LARGE,HTTP_STATUS_URI_TOO_LONG,HTTP_STATUS_UNSUPPORTED_MEDIA_TYPE,HTTP_STATUS_RANGE_NOT_SATI"
 "SFIABLE,HTTP_STATUS_EXPECTATION_FAILED,HTTP_STATUS_TEAPOT,HTTP_STATUS_MISDIRECTED_REQUEST,HTTP_STATUS_UNPROCESSABLE_"
 "ENTITY,HTTP_STATUS_LOCKED,HTTP_STATUS_FAILED_DEPENDENCY,#0303,HTTP_STATUS_UNORDERED_COLLECTION,#7c7c,HTTP_STATUS_TOO"
 "_EARLY,#7f7f,HTTP_STATUS_UPGRADE_REQUIRED,HTTP_STATUS_PRECONDITION_REQUIRED,HTTP_STATUS_TOO_MANY_REQUESTS,HTTP_STATU"
 "S_REQUEST_HEADER_FIELDS_TOO_LARGE,HTTP_STATUS_UNAVAILABLE_FOR_LEGAL_REASONS,HTTP_STATUS_INTERNAL_SERVER_ERROR,HTTP_S"
 "TATUS_NOT_IMPLEMENTED,HTTP_STATUS_BAD_GATEWAY,HTTP_STATUS_SERVICE_UNAVAILABLE,HTTP_STATUS_GATEWAY_TIMEOUT,HTTP_STATU"
 "S_HTTP_VERSION_NOT_SUPPORTED,HTTP_STATUS_VARIANT_ALSO_NEGOTIATES,HTTP_STATUS_INSUFFICIENT_STORAGE,HTTP_STATUS_LOOP_D"
 "ETECTED,HTTP_STATUS_BANDWIDTH_LIMIT_EXCEEDED,HTTP_STATUS_NOT_EXTENDED,HTTP_STATUS_NETWORK_AUTHENTICATION_REQUIRED,"sv},
{"http:"sv, {0x7f}, ""sv,
 "#7f7f,_connectionListener,METHODS,STATUS_CODES,Agent,ClientRequest,IncomingMessage,OutgoingMessage,Server,ServerResp"
 "onse,createServer,#6060,isValidHeaderName,isValidHeaderValue,#7c7c,validateHeaderName,validateHeaderValue,#7f7f,get,"
 "request,#7c7c,setMaxIdleHTTPParsers,#6060,setGlobalProxyFromEnv,#4040,websocketMask,websocketUnmask,#7f7f,maxHeaderS"
 "ize,globalAgent,#7070,WebSocket,CloseEvent,MessageEvent,"sv},
{"http:Agent"sv, {0x7f}, "#7e00,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,#7f7f,defaultMaxSockets,"sv},
{"http:Agent.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,createConnection,getName,addRequest,createSocket,removeSocket,keepSocketAlive,reuseSocket,de"
 "stroy,"sv},
{"http:ClientRequest"sv, {0x7f}, "#7e00,http:OutgoingMessage,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"http:ClientRequest.prototype"sv, {0x7f}, "#7f00,http:OutgoingMessage.prototype,stream:prototype,events:prototype,new http:ClientRequest,"sv,
 "#7f00,constructor,#6060,path,#7f7f,_finish,_implicitHeader,abort,#7c7c,destroy,#7f7f,onSocket,_deferToConnect,setTim"
 "eout,setNoDelay,setSocketKeepAlive,clearTimeout,"sv},
{"http:CloseEvent"sv, {0x70}, "#7000,Event,"sv,
 "#7000,length,name,prototype,"sv},
{"http:CloseEvent.prototype"sv, {0x70}, "#7000,Event.prototype,"sv,
 "#7000,constructor,#7070,wasClean,code,reason,#7000,@@toStringTag,"sv},
{"http:IncomingMessage.prototype"sv, {0x7f}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,new http:IncomingMessage,"sv,
 "#7f00,constructor,#7c00,connection,headers,headersDistinct,trailers,trailersDistinct,#6000,signal,#7f7f,setTimeout,_"
 "read,#0303,destroy,#7c7c,_destroy,#7f7f,_addHeaderLines,_addHeaderLine,#7c7c,_addHeaderLineDistinct,#6060,_dumpAndCl"
 "oseReadable,#7f7f,_dump,"sv},
{"http:MessageEvent.prototype"sv, {0x70}, "#7000,Event.prototype,"sv,
 "#7000,constructor,#7070,data,origin,lastEventId,source,ports,initMessageEvent,#7000,@@toStringTag,"sv},
{"http:OutgoingMessage"sv, {0x7f}, "#7e00,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"http:OutgoingMessage.prototype"sv, {0x7f}, "#7f00,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#6060,_isLenientHeaderValidation,#7c00,errored,closed,#7e00,writableFinished,writableObjectMode,wr"
 "itableLength,writableHighWaterMark,writableCorked,#1f00,_headers,#7c00,connection,#7000,socket,#1f00,_headerNames,#7"
 "f7f,_renderHeaders,#7e7e,cork,uncork,#7f7f,setTimeout,destroy,_send,_writeRaw,_storeHeader,setHeader,#7c7c,setHeader"
 "s,appendHeader,#7f7f,getHeader,getHeaderNames,#7c7c,getRawHeaderNames,#7f7f,getHeaders,hasHeader,removeHeader,_impli"
 "citHeader,headersSent,#7e00,writableEnded,#7c00,writableNeedDrain,#7f7f,write,addTrailers,end,_finish,_flush,_flushO"
 "utput,flushHeaders,#0303,flush,#7f7f,pipe,#7e7e,@@for:nodejs.rejection,"sv},
{"http:STATUS_CODES"sv, {0x7f}, ""sv,
 "#7f7f,100,101,102,103,200,201,202,203,204,205,206,207,208,226,300,301,302,303,304,305,307,308,400,401,402,403,404,40"
 "5,406,407,408,409,410,411,412,413,414,415,416,417,418,421,422,423,424,425,426,428,429,431,451,500,501,502,503,504,50"
 "5,506,507,508,509,510,511,"sv},
{"http:Server"sv, {0x7f}, "#7e00,net:Server,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"http:Server.prototype"sv, {0x7f}, "#7f00,net:Server.prototype,events:prototype,new http:Server,"sv,
 "#7f00,constructor,#7c7c,close,closeAllConnections,closeIdleConnections,#7f7f,setTimeout,#1818,@@for:nodejs.asyncDisp"
 "ose,#6060,@@asyncDispose,#7e7e,@@for:nodejs.rejection,"sv},
{"http:ServerResponse.prototype"sv, {0x7f}, "#7f00,http:OutgoingMessage.prototype,stream:prototype,events:prototype,new http:ServerResponse,"sv,
 "#7f00,constructor,#7f7f,_finish,statusCode,statusMessage,assignSocket,detachSocket,#6060,writeInformation,#7f7f,writ"
 "eContinue,writeProcessing,#7c7c,writeEarlyHints,#7f7f,_implicitHeader,writeHead,#3f3f,writeHeader,"sv},
{"http:WebSocket"sv, {0x70}, "#7000,EventTarget,"sv,
 "#7000,length,name,prototype,#7070,CONNECTING,OPEN,CLOSING,CLOSED,"sv},
{"http:WebSocket.prototype"sv, {0x70}, "#7000,EventTarget.prototype,"sv,
 "#7000,constructor,#7070,close,send,readyState,bufferedAmount,url,extensions,protocol,onopen,onerror,onclose,onmessag"
 "e,binaryType,CONNECTING,OPEN,CLOSING,CLOSED,#4000,@@for:nodejs.ref,@@for:nodejs.unref,#7000,@@toStringTag,"sv},
{"http:globalAgent"sv, {0x70}, "#7f00,http:Agent.prototype,events:prototype,"sv,
 "#7f7f,_events,_eventsCount,_maxListeners,options,defaultPort,protocol,requests,sockets,freeSockets,keepAliveMsecs,ke"
 "epAlive,maxSockets,maxFreeSockets,#7e7e,scheduling,maxTotalSockets,totalSocketCount,#7070,agentKeepAliveTimeoutBuffe"
 "r,"sv},
{"http:validateHeaderName"sv, {0x78}, ""sv,
 "#7800,length,name,prototype,#7878,withoutStackTrace,"sv},
{"https:"sv, {0x7f}, ""sv,
 "#7f7f,Agent,globalAgent,Server,createServer,get,request,"sv},
{"https:Agent"sv, {0x7f}, "#7e00,http:Agent,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"https:Agent.prototype"sv, {0x7f}, "#7f00,http:Agent.prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,createConnection,#7070,addRequest,keepSocketAlive,#7f7f,getName,_getSession,_cacheSession,_e"
 "victSession,"sv},
{"https:Server"sv, {0x7f}, "#7e00,tls:Server,net:Server,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"https:Server.prototype"sv, {0x7f}, "#7f00,tls:Server.prototype,net:Server.prototype,events:prototype,"sv,
 "#7f00,constructor,#7c7c,closeAllConnections,closeIdleConnections,#7f7f,setTimeout,#7c7c,close,#1818,@@for:nodejs.asy"
 "ncDispose,#6060,@@asyncDispose,"sv},
{"https:globalAgent"sv, {0x70}, "#7f00,https:Agent.prototype,http:Agent.prototype,events:prototype,"sv,
 "#7f7f,_events,_eventsCount,_maxListeners,options,defaultPort,protocol,requests,sockets,freeSockets,keepAliveMsecs,ke"
 "epAlive,maxSockets,maxFreeSockets,#7e7e,scheduling,maxTotalSockets,totalSocketCount,#7070,agentKeepAliveTimeoutBuffe"
 "r,#7f7f,maxCachedSessions,_sessionCache,"sv},
{"import.meta"sv, {0x7e}, ""sv,
 "#7878,dirname,filename,#7070,main,#fcfc,resolve,#fefe,url,"sv},
{"inspector/promises:"sv, {0x78}, ""sv,
 "#7878,open,close,url,waitForDebugger,console,Session,Network,#7070,NetworkResources,#6060,DOMStorage,"sv},
{"inspector/promises:DOMStorage"sv, {0x60}, ""sv,
 "#6060,domStorageItemAdded,domStorageItemRemoved,domStorageItemUpdated,domStorageItemsCleared,registerStorage,"sv},
{"inspector/promises:Network"sv, {0x78}, ""sv,
 "#7878,requestWillBeSent,responseReceived,loadingFinished,loadingFailed,#7070,dataSent,dataReceived,#6060,webSocketCr"
 "eated,webSocketClosed,webSocketHandshakeResponseReceived,"sv},
{"inspector/promises:NetworkResources"sv, {0x70}, ""sv,
 "#7070,put,"sv},
{"inspector/promises:Session"sv, {0x78}, "#7800,inspector:Session,events:,"sv,
 "#7800,length,name,prototype,"sv},
{"inspector/promises:Session.prototype"sv, {0x78}, "#7800,inspector:Session.prototype,events:prototype,"sv,
 "#7800,constructor,#7878,post,"sv},
{"inspector/promises:console"sv, {0x78}, "#7800,inspector:console.__proto__,"sv,
 "#7878,debug,error,info,log,warn,dir,dirxml,table,trace,group,groupCollapsed,groupEnd,clear,count,countReset,assert,p"
 "rofile,profileEnd,time,timeLog,timeEnd,timeStamp,context,#7800,@@toStringTag,"sv},
{"inspector:"sv, {0x7f}, ""sv,
 "#7f7f,open,close,url,#7e7e,waitForDebugger,#7f7f,console,Session,#7878,Network,#7070,NetworkResources,#6060,DOMStora"
 "ge,"sv},
{"inspector:Session.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,connect,#7e00,connectToMainThread,#7f00,post,disconnect,"sv},
{"inspector:console"sv, {0x7f}, "#7f00,inspector:console.__proto__,"sv,
 "#7f7f,debug,error,info,log,warn,dir,dirxml,table,trace,group,groupCollapsed,groupEnd,clear,count,countReset,assert,#"
 "0101,markTimeline,#7f7f,profile,profileEnd,#0101,timeline,timelineEnd,#7f7f,time,#7e7e,timeLog,#7f7f,timeEnd,timeSta"
 "mp,context,#7f00,@@toStringTag,"sv},
{"localStorage"sv, {0x80}, "#8000,Storage.prototype,"sv,
 ""sv},
{"location"sv, {0x80}, "#8000,Location.prototype,"sv,
 "#8000,valueOf,#8080,ancestorOrigins,href,origin,protocol,host,hostname,port,pathname,search,hash,assign,reload,repla"
 "ce,toString,#8000,@@toPrimitive,"sv},
{"module"sv, {0x7f}, "#7f00,module.__proto__,"sv,
 "#7f7f,id,#7e7e,path,#7f7f,exports,#0303,parent,#7f7f,filename,loaded,children,paths,"sv},
{"module.__proto__"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7c00,isPreloading,parent,#7f7f,load,require,_compile,"sv},
{"module:"sv, {0x60}, ""sv,
 "#7f00,length,name,prototype,#7c00,_stat,#7f7f,_cache,_pathCache,_extensions,globalPaths,#7f00,wrap,wrapper,#3f3f,_de"
 "bug,#7c7c,isBuiltin,#7c00,_readPackage,#7f7f,_findPath,_nodeModulePaths,_resolveLookupPaths,_load,_resolveFilename,#"
 "0303,createRequireFromPath,#7e7e,createRequire,#7f7f,_initPaths,_preloadModules,#7e7e,syncBuiltinESMExports,#7f7f,Mo"
 "dule,#7070,registerHooks,#7f7f,builtinModules,runMain,#7c7c,register,#7070,constants,enableCompileCache,findPackageJ"
 "SON,flushCompileCache,getCompileCacheDir,stripTypeScriptTypes,#7e7e,findSourceMap,SourceMap,#7070,getSourceMapsSuppo"
 "rt,setSourceMapsSupport,"sv},
{"navigator"sv, {0xf0}, "#f000,Navigator.prototype,"sv,
 ""sv},
{"net:"sv, {0x7f}, ""sv,
 "#7f7f,_createServerHandle,_normalizeArgs,#1f1f,_setSimultaneousAccepts,#6060,_TransferredBoundSocket,#7c7c,BlockList"
 ",SocketAddress,#6060,BoundSocket,#7f7f,connect,createConnection,createServer,isIP,isIPv4,isIPv6,Server,Socket,Stream"
 ",#7c7c,getDefaultAutoSelectFamily,setDefaultAutoSelectFamily,getDefaultAutoSelectFamilyAttemptTimeout,setDefaultAuto"
 "SelectFamilyAttemptTimeout,"sv},
{"net:BlockList"sv, {0x7c}, "#0c00,crypto:X509Certificate.__proto__,"sv,
 "#7c00,length,name,prototype,#7000,isBlockList,#6060,PRIVATE_RANGES,"sv},
{"net:BlockList.prototype"sv, {0x7c}, "#0c00,crypto:X509Certificate.prototype.__proto__,#0400,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7c00,constructor,addAddress,#6000,addAddresses,#7c00,addRange,addSubnet,#6000,addCIDR,addCIDRs,removeAddress,remove"
 "Range,removeSubnet,removeCIDR,#7c00,check,#6000,clear,#7000,toJSON,fromJSON,#7c00,rules,#6000,size,#7c00,@@for:nodej"
 "s.util.inspect.custom,"sv},
{"net:BoundSocket"sv, {0x60}, ""sv,
 "#6000,length,name,prototype,"sv},
{"net:BoundSocket.prototype"sv, {0x60}, ""sv,
 "#6000,constructor,address,fd,close,isPipe,@@dispose,"sv},
{"net:Server.prototype"sv, {0x7f}, "#7f00,events:prototype,new net:Server,"sv,
 "#7f00,constructor,#7f7f,_listen2,listen,listening,address,getConnections,close,_emitCloseIfDrained,#0101,listenFD,#7"
 "f7f,_setupWorker,ref,unref,#1c1c,@@for:nodejs.asyncDispose,#6060,@@asyncDispose,#7e7e,@@for:nodejs.rejection,"sv},
{"net:Socket"sv, {0x7f}, "#7e00,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"net:Socket.prototype"sv, {0x7f}, "#7f00,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,new net:Socket,"sv,
 "#7f00,constructor,#7f7f,_unrefTimer,_final,setTimeout,_onTimeout,setNoDelay,setKeepAlive,#6060,setTypeOfService,getT"
 "ypeOfService,#7f7f,address,#7f00,_connecting,pending,readyState,bufferSize,#7f7f,_read,end,#7c7c,resetAndDestroy,#7e"
 "7e,pause,resume,read,#7f7f,destroySoon,_destroy,#7c7c,_reset,#7f7f,_getpeername,bytesRead,remoteAddress,remoteFamily"
 ",remotePort,_getsockname,localAddress,localPort,#7c7c,localFamily,#7f7f,_writeGeneric,_writev,_write,_bytesDispatche"
 "d,bytesWritten,connect,ref,unref,#7e00,_handle,"sv},
{"net:SocketAddress"sv, {0x7c}, "#0c00,crypto:X509Certificate.__proto__,"sv,
 "#7c00,length,name,prototype,isSocketAddress,#7000,parse,"sv},
{"net:SocketAddress.prototype"sv, {0x7c}, "#0c00,crypto:X509Certificate.prototype.__proto__,#0400,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7c00,constructor,address,port,family,flowlabel,toJSON,@@for:nodejs.util.inspect.custom,"sv},
{"net:Stream.prototype"sv, {0x7f}, "#7f00,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,_unrefTimer,_final,setTimeout,_onTimeout,setNoDelay,setKeepAlive,#6060,setTypeOfService,getT"
 "ypeOfService,#7f7f,address,#7f00,_connecting,pending,readyState,bufferSize,#7f7f,_read,end,#7c7c,resetAndDestroy,#7e"
 "7e,pause,resume,read,#7f7f,destroySoon,_destroy,#7c7c,_reset,#7f7f,_getpeername,bytesRead,remoteAddress,remoteFamily"
 ",remotePort,_getsockname,localAddress,localPort,#7c7c,localFamily,#7f7f,_writeGeneric,_writev,_write,_bytesDispatche"
 "d,bytesWritten,connect,ref,unref,#7e00,_handle,"sv},
{"new Event"sv, {0xfc}, "#fc00,Event.prototype,"sv,
 "#8080,isTrusted,"sv},
{"new FileHandle"sv, {0x7f}, "#7f00,FileHandle.prototype,#0e00,FileHandle.prototype.__proto__,#0c00,crypto:X509Certificate.prototype.__proto__,#06"
 "00,crypto:KeyObject.prototype.__proto__.__proto__,#7000,events:prototype,"sv,
 "#7c00,domain,#7c7c,_events,_eventsCount,_maxListeners,#7e7e,close,"sv},
{"new Immediate"sv, {0x7f}, "#7f00,Immediate.prototype,"sv,
 "#7f7f,_idleNext,_idlePrev,_onImmediate,_argv,_destroyed,"sv},
{"new Timeout"sv, {0x7f}, "#7f00,Timeout.prototype,"sv,
 "#0101,_called,#7f7f,_idleTimeout,_idlePrev,_idleNext,_idleStart,_onTimeout,_timerArgs,_repeat,_destroyed,"sv},
{"new fs:Dirent"sv, {0x7f}, "#7f00,fs:Dirent.prototype,"sv,
 "#7f7f,name,#7c7c,parentPath,#1c1c,path,"sv},
{"new fs:ReadStream"sv, {0x78}, "#7f00,fs:ReadStream.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,fd,path,flags,mode,start,end,#0303,autoClose,#7f7f,pos,bytesRead,#0303,closed,#7f7f,_events,_readableState,#03"
 "03,readable,#0101,domain,#7f7f,_maxListeners,_eventsCount,"sv},
{"new fs:Stats"sv, {0x7f}, "#7f00,fs:Stats.prototype,#7e00,fs:Stats.prototype.__proto__,"sv,
 "#7f7f,dev,mode,nlink,uid,gid,rdev,blksize,ino,size,blocks,atimeMs,mtimeMs,ctimeMs,birthtimeMs,#0f0f,atime,mtime,ctim"
 "e,birthtime,"sv},
{"new fs:WriteStream"sv, {0x78}, "#7f00,fs:WriteStream.prototype,stream:Writable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,fd,#0303,flags,mode,#7878,flush,#7f7f,start,#0303,autoClose,#7f7f,pos,bytesWritten,#0303,closed,#7f7f,_events,"
 "_writableState,#0303,writable,#0101,domain,#7f7f,_maxListeners,#0303,path,#7f7f,_eventsCount,"sv},
{"new http:ClientRequest"sv, {0x7f}, "#7f00,http:ClientRequest.prototype,http:OutgoingMessage.prototype,stream:prototype,events:prototype,"sv,
 "#0101,domain,#7f7f,_events,#1f1f,_eventsCount,#7f7f,_maxListeners,#0101,output,outputEncodings,outputCallbacks,#7e7e"
 ",outputData,#7f7f,outputSize,writable,#7c7c,destroyed,#7f7f,_last,chunkedEncoding,shouldKeepAlive,#7c7c,maxRequestsO"
 "nConnectionReached,#7e7e,_defaultKeepAlive,#7f7f,useChunkedEncodingByDefault,sendDate,_removedConnection,_removedCon"
 "tLen,_removedTE,#7c7c,strictContentLength,#7f7f,_contentLength,_hasBody,_trailer,finished,_headerSent,#7c7c,_closed,"
 "#0f0f,socket,#0303,connection,#7f7f,_header,#7e7e,_keepAliveTimeout,#7f7f,_onPendingData,agent,socketPath,#0101,time"
 "out,#7f7f,method,#7c7c,maxHeaderSize,#7f7f,insecureHTTPParser,#6060,httpValidation,#7c7c,joinDuplicateHeaders,#1f1f,"
 "path,#7f7f,_ended,res,aborted,timeoutCb,upgradeOrConnect,parser,maxHeadersCount,#7e7e,reusedSocket,host,protocol,"sv},
{"new http:IncomingMessage"sv, {0x78}, "#7f00,http:IncomingMessage.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,_events,#0707,_eventsCount,#7f7f,_readableState,#0303,readable,#0101,domain,#7f7f,_maxListeners,socket,#0303,c"
 "onnection,#7f7f,httpVersionMajor,httpVersionMinor,httpVersion,complete,#0303,headers,#7f7f,rawHeaders,#0303,trailers"
 ",#7f7f,rawTrailers,#7c7c,joinDuplicateHeaders,#7f7f,aborted,upgrade,url,method,statusCode,statusMessage,client,_cons"
 "uming,_dumped,"sv},
{"new http:Server"sv, {0x7c}, "#7f00,http:Server.prototype,net:Server.prototype,events:prototype,"sv,
 "#7c7c,maxHeaderSize,#7f7f,insecureHTTPParser,#0101,domain,#6060,httpValidation,#7c7c,requestTimeout,#7f7f,headersTim"
 "eout,keepAliveTimeout,#7070,keepAliveTimeoutBuffer,#7c7c,connectionsCheckingInterval,#7878,requireHostHeader,#7c7c,j"
 "oinDuplicateHeaders,rejectNonStandardBodyWrites,#7070,shouldUpgradeCallback,#7f7f,_events,_eventsCount,_maxListeners"
 ",_connections,#0300,connections,#7f7f,_handle,_usingWorkers,_workers,_unref,#7878,_listeningId,#7f7f,allowHalfOpen,p"
 "auseOnConnect,#7c7c,noDelay,keepAlive,keepAliveInitialDelay,highWaterMark,#7f7f,httpAllowHalfOpen,timeout,maxHeaders"
 "Count,#7c7c,maxRequestsPerSocket,"sv},
{"new http:ServerResponse"sv, {0x7f}, "#7f00,http:ServerResponse.prototype,http:OutgoingMessage.prototype,stream:prototype,events:prototype,"sv,
 "#0101,domain,#7f7f,_events,#1f1f,_eventsCount,#7f7f,_maxListeners,#0101,output,outputEncodings,outputCallbacks,#7e7e"
 ",outputData,#7f7f,outputSize,writable,#7c7c,destroyed,#7f7f,_last,chunkedEncoding,shouldKeepAlive,#7c7c,maxRequestsO"
 "nConnectionReached,#7e7e,_defaultKeepAlive,#7f7f,useChunkedEncodingByDefault,sendDate,_removedConnection,_removedCon"
 "tLen,_removedTE,#7c7c,strictContentLength,#7f7f,_contentLength,_hasBody,_trailer,finished,_headerSent,#7c7c,_closed,"
 "#0f0f,socket,#0303,connection,#7f7f,_header,#7e7e,_keepAliveTimeout,#7f7f,_onPendingData,#7c7c,req,#7f7f,_sent100,_e"
 "xpect_continue,"sv},
{"new net:Server"sv, {0x7f}, "#7f00,net:Server.prototype,events:prototype,"sv,
 "#0101,domain,#7f7f,_events,_eventsCount,_maxListeners,_connections,#0300,connections,#7f7f,_handle,_usingWorkers,_wo"
 "rkers,_unref,#7878,_listeningId,#7f7f,allowHalfOpen,pauseOnConnect,#7c7c,noDelay,keepAlive,keepAliveInitialDelay,hig"
 "hWaterMark,"sv},
{"new net:Socket"sv, {0x78}, "#7f00,net:Socket.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,connecting,_hadError,#0101,_handle,#7f7f,_parent,_host,#7c7c,_closeAfterHandlingError,#7f7f,_events,_readableS"
 "tate,#0303,readable,#0101,domain,#7f7f,_writableState,#0303,writable,#7f7f,allowHalfOpen,_maxListeners,_eventsCount,"
 "_sockname,_pendingData,_pendingEncoding,server,_server,"sv},
{"new stream:Duplex"sv, {0x78}, "#7f00,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,_events,#0707,_eventsCount,#7f7f,_readableState,#0303,readable,#0101,domain,#7f7f,_writableState,#0303,writabl"
 "e,#7f7f,allowHalfOpen,_maxListeners,"sv},
{"new stream:Readable"sv, {0x78}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,_events,#0707,_eventsCount,#7f7f,_readableState,#0303,readable,#0101,domain,#7f7f,_maxListeners,"sv},
{"new stream:Transform"sv, {0x78}, "#7f00,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#7f7f,_events,_readableState,#0303,readable,#0101,domain,#7f7f,_writableState,#0303,writable,#7f7f,allowHalfOpen,#03"
 "03,_transformState,#7f7f,_maxListeners,_eventsCount,"sv},
{"new stream:Writable"sv, {0x78}, "#7f00,stream:Writable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,_events,#0707,_eventsCount,#7f7f,_writableState,#0303,writable,#0101,domain,#7f7f,_maxListeners,"sv},
{"new tty:WriteStream"sv, {0x7f}, ""sv,
 "#7f7f,isTTY,columns,rows,"sv},
{"os:"sv, {0x7d}, ""sv,
 "#7f7f,arch,#7c7c,availableParallelism,#7f7f,cpus,endianness,freemem,getPriority,homedir,hostname,loadavg,networkInte"
 "rfaces,platform,release,setPriority,tmpdir,totalmem,type,userInfo,uptime,#0101,getNetworkInterfaces,#0303,tmpDir,#7e"
 "7e,version,#7c7c,machine,#7f7f,constants,EOL,#7c7c,devNull,"sv},
{"os:constants"sv, {0x7f}, ""sv,
 "#7f7f,UV_UDP_REUSEADDR,dlopen,errno,signals,priority,"sv},
{"os:homedir"sv, {0x78}, ""sv,
 "#7800,length,name,prototype,#7878,withoutStackTrace,@@toPrimitive,"sv},
{"path/posix:"sv, {0x7c}, ""sv,
 "#7c7c,resolve,normalize,isAbsolute,join,relative,toNamespacedPath,dirname,basename,extname,format,parse,#7878,matche"
 "sGlob,#7c7c,sep,delimiter,win32,posix,_makeLong,"sv},
{"path:"sv, {0x7f}, ""sv,
 "#7f7f,resolve,normalize,isAbsolute,join,relative,toNamespacedPath,dirname,basename,extname,format,parse,#7878,matche"
 "sGlob,#7f7f,sep,delimiter,win32,posix,_makeLong,"sv},
{"perf_hooks:"sv, {0x7c}, ""sv,
 "#7c7c,Performance,PerformanceEntry,PerformanceMark,PerformanceMeasure,#7f7f,PerformanceObserver,#7c7c,PerformanceObs"
 "erverEntryList,PerformanceResourceTiming,#7e7e,monitorEventLoopDelay,#6060,eventLoopUtilization,timerify,#7c7c,creat"
 "eHistogram,#6060,createSlidingWindowHistogram,importHistogram,#7f7f,performance,constants,"sv},
{"perf_hooks:Performance"sv, {0x7c}, "#7c00,EventTarget,"sv,
 "#7c00,length,name,prototype,"sv},
{"perf_hooks:Performance.prototype"sv, {0x78}, "#7c00,EventTarget.prototype,"sv,
 "#7c00,constructor,#7c78,clearMarks,clearMeasures,clearResourceTimings,getEntries,getEntriesByName,getEntriesByType,m"
 "ark,measure,now,setResourceTimingBufferSize,#7c7c,timeOrigin,toJSON,#7c00,eventLoopUtilization,nodeTiming,markResour"
 "ceTiming,timerify,#7878,onresourcetimingbufferfull,#7c00,@@for:nodejs.util.inspect.custom,#7800,@@toStringTag,"sv},
{"perf_hooks:PerformanceEntry.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c78,name,entryType,startTime,duration,#0400,detail,#7c78,toJSON,#7c00,@@for:nodejs.util.inspect."
 "custom,"sv},
{"perf_hooks:PerformanceMark"sv, {0x7c}, "#0400,perf_hooks:PerformanceMark.__proto__,#7800,PerformanceEntry,"sv,
 "#7c00,length,name,prototype,"sv},
{"perf_hooks:PerformanceMark.__proto__"sv, {0x04}, ""sv,
 "#0400,length,name,prototype,"sv},
{"perf_hooks:PerformanceMark.prototype"sv, {0x7c}, "#0400,perf_hooks:PerformanceMark.prototype.__proto__,perf_hooks:PerformanceEntry.prototype,#7800,PerformanceEntry.pr"
 "ototype,"sv,
 "#7c00,constructor,#7878,detail,#7800,toJSON,#7c00,@@toStringTag,"sv},
{"perf_hooks:PerformanceMark.prototype.__proto__"sv, {0x04}, "#0400,perf_hooks:PerformanceEntry.prototype,"sv,
 "#0400,constructor,"sv},
{"perf_hooks:PerformanceObserver"sv, {0x7c}, "#0300,async_hooks:AsyncResource,"sv,
 "#7f00,length,name,prototype,#7c00,supportedEntryTypes,"sv},
{"perf_hooks:PerformanceObserver.prototype"sv, {0x7c}, "#0300,async_hooks:AsyncResource.prototype,"sv,
 "#7f00,constructor,#7f78,observe,disconnect,#7c78,takeRecords,#7c00,@@for:nodejs.util.inspect.custom,#7800,@@toString"
 "Tag,"sv},
{"perf_hooks:PerformanceObserverEntryList.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c78,getEntries,getEntriesByType,getEntriesByName,#7c00,@@for:nodejs.util.inspect.custom,#7800,@@"
 "toStringTag,"sv},
{"perf_hooks:PerformanceResourceTiming"sv, {0x7c}, "#0400,perf_hooks:PerformanceResourceTiming.__proto__,perf_hooks:PerformanceMark.__proto__,#7800,PerformanceEntry,"sv,
 "#7c00,length,name,prototype,"sv},
{"perf_hooks:PerformanceResourceTiming.__proto__"sv, {0x04}, "#0400,perf_hooks:PerformanceMark.__proto__,"sv,
 "#0400,length,name,prototype,"sv},
{"perf_hooks:PerformanceResourceTiming.prototype"sv, {0x7c}, "#0400,perf_hooks:PerformanceResourceTiming.prototype.__proto__,perf_hooks:PerformanceMark.prototype.__proto__,perf_h"
 "ooks:PerformanceEntry.prototype,#7800,PerformanceEntry.prototype,"sv,
 "#7c00,constructor,#7800,name,startTime,duration,#7878,initiatorType,workerStart,redirectStart,redirectEnd,fetchStart"
 ",domainLookupStart,domainLookupEnd,connectStart,connectEnd,secureConnectionStart,nextHopProtocol,requestStart,#6060,"
 "finalResponseHeadersStart,firstInterimResponseStart,#7878,responseStart,responseEnd,encodedBodySize,decodedBodySize,"
 "transferSize,#7070,deliveryType,responseStatus,#6060,renderBlockingStatus,contentType,contentEncoding,#7878,toJSON,#"
 "7800,@@toStringTag,"sv},
{"perf_hooks:PerformanceResourceTiming.prototype.__proto__"sv, {0x04}, "#0400,perf_hooks:PerformanceMark.prototype.__proto__,perf_hooks:PerformanceEntry.prototype,"sv,
 "#0400,constructor,name,startTime,duration,initiatorType,workerStart,redirectStart,redirectEnd,fetchStart,domainLooku"
 "pStart,domainLookupEnd,connectStart,connectEnd,secureConnectionStart,nextHopProtocol,requestStart,responseStart,resp"
 "onseEnd,encodedBodySize,decodedBodySize,transferSize,toJSON,@@toStringTag,"sv},
{"perf_hooks:constants"sv, {0x7d}, ""sv,
 "#7f7f,NODE_PERFORMANCE_GC_MAJOR,NODE_PERFORMANCE_GC_MINOR,#6060,NODE_PERFORMANCE_GC_MINOR_MARK_SWEEP,#7f7f,NODE_PERF"
 "ORMANCE_GC_INCREMENTAL,NODE_PERFORMANCE_GC_WEAKCB,#7e7e,NODE_PERFORMANCE_GC_FLAGS_NO,NODE_PERFORMANCE_GC_FLAGS_CONST"
 "RUCT_RETAINED,NODE_PERFORMANCE_GC_FLAGS_FORCED,NODE_PERFORMANCE_GC_FLAGS_SYNCHRONOUS_PHANTOM_PROCESSING,NODE_PERFORM"
 "ANCE_GC_FLAGS_ALL_AVAILABLE_GARBAGE,NODE_PERFORMANCE_GC_FLAGS_ALL_EXTERNAL_MEMORY,NODE_PERFORMANCE_GC_FLAGS_SCHEDULE"
 "_IDLE,#0300,NODE_PERFORMANCE_ENTRY_TYPE_NODE,NODE_PERFORMANCE_ENTRY_TYPE_MARK,NODE_PERFORMANCE_ENTRY_TYPE_MEASURE,#7"
 "f00,NODE_PERFORMANCE_ENTRY_TYPE_GC,#0300,NODE_PERFORMANCE_ENTRY_TYPE_FUNCTION,#7e00,NODE_PERFORMANCE_ENTRY_TYPE_HTTP"
 ",#7f00,NODE_PERFORMANCE_ENTRY_TYPE_HTTP2,#7c00,NODE_PERFORMANCE_ENTRY_TYPE_NET,NODE_PERFORMANCE_ENTRY_TYPE_DNS,#6000"
 ",NODE_PERFORMANCE_ENTRY_TYPE_QUIC,#7800,NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP,NODE_PERFORMANCE_MILESTONE_"
 "TIME_ORIGIN,#7f00,NODE_PERFORMANCE_MILESTONE_ENVIRONMENT,NODE_PERFORMANCE_MILESTONE_NODE_START,NODE_PERFORMANCE_MILE"
 "STONE_V8_START,NODE_PERFORMANCE_MILESTONE_LOOP_START,NODE_PERFORMANCE_MILESTONE_LOOP_EXIT,NODE_PERFORMANCE_MILESTONE"
 "_BOOTSTRAP_COMPLETE,"sv},
{"perf_hooks:performance"sv, {0x7f}, "#0300,perf_hooks:performance.__proto__,#0400,performance.__proto__,#7c00,Performance.prototype,EventTarget.prototype"
 ","sv,
 ""sv},
{"perf_hooks:performance.__proto__"sv, {0x03}, ""sv,
 "#0300,constructor,nodeTiming,timeOrigin,now,mark,measure,clearMarks,timerify,#0200,eventLoopUtilization,#0300,@@for:"
 "nodejs.util.inspect.custom,"sv},
{"performance"sv, {0xfc}, "#0400,performance.__proto__,#fc00,Performance.prototype,EventTarget.prototype,"sv,
 ""sv},
{"performance.__proto__"sv, {0x04}, "#0400,Performance.prototype,EventTarget.prototype,"sv,
 "#0400,constructor,"sv},
{"process"sv, {0x78}, "#7f00,process.__proto__,events:prototype,"sv,
 "#7f7f,version,versions,arch,platform,release,_rawDebug,moduleLoadList,binding,_linkedBinding,_events,_eventsCount,_m"
 "axListeners,domain,_exiting,exitCode,config,dlopen,uptime,_getActiveRequests,_getActiveHandles,#7c7c,getActiveResour"
 "cesInfo,#7f7f,reallyExit,_kill,#7878,loadEnvFile,#7f7f,cpuUsage,#7070,threadCpuUsage,#7e7e,resourceUsage,#7f7f,memor"
 "yUsage,#7c7c,constrainedMemory,#7878,availableMemory,#7f7f,kill,exit,#7070,execve,ref,unref,finalization,#7f7f,hrtim"
 "e,openStdin,getuid,geteuid,getgid,getegid,getgroups,allowedNodeEnvironmentFlags,#1f1f,assert,#7f7f,features,_fatalEx"
 "ception,setUncaughtExceptionCaptureCallback,#4040,addUncaughtExceptionCaptureCallback,#7f7f,hasUncaughtExceptionCapt"
 "ureCallback,emitWarning,nextTick,_tickCallback,#7c7c,sourceMapsEnabled,setSourceMapsEnabled,#7878,getBuiltinModule,#"
 "7f7f,_debugProcess,_debugEnd,_startProfilerIdleNotifier,_stopProfilerIdleNotifier,stdout,stdin,stderr,abort,umask,ch"
 "dir,cwd,initgroups,setgroups,setegid,seteuid,setgid,setuid,env,title,argv,execArgv,pid,ppid,execPath,debugPort,argv0"
 ",#7e7e,_preload_modules,#7f7f,noProcessWarnings,#7e7c,report,#7f7f,mainModule,#7e00,@@toStringTag,"sv},
{"process.__proto__"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,"sv},
{"process.hrtime"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,bigint,"sv},
{"process.memoryUsage"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7c7c,rss,"sv},
{"process.release"sv, {0x7f}, ""sv,
 "#7f7f,name,lts,sourceUrl,headersUrl,"sv},
{"process.stderr"sv, {0x78}, "#7f00,net:Socket.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,tty:W"
 "riteStream.prototype,new tty:WriteStream,"sv,
 "#7f7f,connecting,_hadError,#0101,_handle,#7f7f,_parent,_host,#7c7c,_closeAfterHandlingError,#7f7f,_events,_readableS"
 "tate,#0303,readable,#7f7f,_writableState,#0303,writable,#7f7f,allowHalfOpen,_maxListeners,_eventsCount,_sockname,_pe"
 "ndingData,_pendingEncoding,server,_server,_type,fd,_isStdio,destroySoon,_destroy,"sv},
{"process.stdin"sv, {0x78}, "#7f00,fs:ReadStream.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f7f,fd,#0303,flags,mode,#7f7f,start,end,#0303,autoClose,#7f7f,pos,bytesRead,#0303,closed,#7f7f,_events,_readableSt"
 "ate,#0303,readable,#7f7f,_maxListeners,#0303,path,#7f7f,_eventsCount,"sv},
{"process.versions"sv, {0x7c}, ""sv,
 "#7f7f,node,#7c7c,acorn,ada,#7070,amaro,#7f7f,ares,#0404,base64,#7f7f,brotli,#1c1c,cjs_module_lexer,#7f7f,cldr,icu,#4"
 "040,libffi,lief,#7e7e,llhttp,#0303,http_parser,#6060,merve,#7f7f,modules,napi,#7070,nbytes,ncrypto,#7f7f,nghttp2,#60"
 "60,nghttp3,ngtcp2,#7f7f,openssl,#7070,simdjson,#7c7c,simdutf,#7070,sqlite,#7f7f,tz,#7c7c,undici,#7f7f,unicode,uv,#7c"
 "7c,uvwasi,#7f7f,v8,zlib,#7070,zstd,"sv},
{"punycode:"sv, {0x7f}, ""sv,
 "#7f7f,version,ucs2,decode,encode,toASCII,toUnicode,"sv},
{"punycode:ucs2"sv, {0x7f}, ""sv,
 "#7f7f,decode,encode,"sv},
{"querystring:"sv, {0x7f}, ""sv,
 "#7f7f,unescapeBuffer,unescape,escape,stringify,encode,parse,decode,"sv},
{"queueMicrotask"sv, {0xfe}, ""sv,
 "#fe00,length,name,#7e00,prototype,"sv},
{"readline/promises:"sv, {0x7c}, ""sv,
 "#7c7c,Interface,Readline,createInterface,"sv},
{"readline/promises:Interface"sv, {0x7c}, "#7c00,readline:Interface.__proto__,readline:Interface.__proto__.__proto__,events:,"sv,
 "#7c00,length,name,prototype,"sv},
{"readline/promises:Interface.prototype"sv, {0x7c}, "#7c00,readline:Interface.prototype.__proto__,readline:Interface.prototype.__proto__.__proto__,events:prototype,"sv,
 "#7c00,constructor,question,"sv},
{"readline/promises:Readline.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,cursorTo,moveCursor,clearLine,clearScreenDown,commit,rollback,"sv},
{"readline:"sv, {0x7f}, ""sv,
 "#7f7f,Interface,clearLine,clearScreenDown,createInterface,cursorTo,emitKeypressEvents,moveCursor,#7c7c,promises,"sv},
{"readline:Interface"sv, {0x7f}, "#7c00,readline:Interface.__proto__,readline:Interface.__proto__.__proto__,#7e00,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"readline:Interface.__proto__"sv, {0x7c}, "#7c00,readline:Interface.__proto__.__proto__,events:,"sv,
 "#7c00,length,name,prototype,"sv},
{"readline:Interface.prototype"sv, {0x7c}, "#7c00,readline:Interface.prototype.__proto__,readline:Interface.prototype.__proto__.__proto__,#7f00,events:prototype"
 ","sv,
 "#7f00,constructor,#0303,columns,setPrompt,#7f7f,question,#7c00,_decoder,_line_buffer,_oldPrompt,_previousKey,_prompt"
 ",_questionCallback,_sawKeyPress,_sawReturnAt,#7f7f,_setRawMode,#0303,prompt,#7f7f,_onLine,_writeToOutput,_addHistory"
 ",_refreshLine,#0303,close,pause,resume,write,#7f7f,_normalWrite,_insertString,_tabComplete,_wordLeft,_wordRight,_del"
 "eteLeft,_deleteRight,_deleteWordLeft,_deleteWordRight,_deleteLineLeft,_deleteLineRight,#0303,clearLine,#7f7f,_line,_"
 "historyNext,_historyPrev,_getDisplayPos,#0202,getCursorPos,#7f7f,_getCursorPos,_moveCursor,_ttyWrite,#0303,@@asyncIt"
 "erator,"sv},
{"readline:Interface.prototype.__proto__"sv, {0x7c}, "#7c00,readline:Interface.prototype.__proto__.__proto__,events:prototype,"sv,
 "#7c00,constructor,columns,setPrompt,getPrompt,#6000,setupHistoryManager,#7c00,prompt,#0400,question,#7c00,close,paus"
 "e,resume,write,clearLine,getCursorPos,@@asyncIterator,#1010,@@for:nodejs.dispose,#6060,@@dispose,"sv},
{"readline:Interface.prototype.__proto__.__proto__"sv, {0x7c}, "#7c00,events:prototype,"sv,
 "#7c00,constructor,"sv},
{"repl:"sv, {0x7c}, ""sv,
 "#7f7f,start,writer,REPLServer,REPL_MODE_SLOPPY,REPL_MODE_STRICT,Recoverable,#7878,isValidSyntax,#7c0c,builtinModules"
 ",#7f03,_builtinLibs,"sv},
{"repl:REPLServer"sv, {0x7f}, "#7e00,readline:Interface,#7c00,readline:Interface.__proto__,readline:Interface.__proto__.__proto__,#7e00,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"repl:REPLServer.prototype"sv, {0x7f}, "#7f00,readline:Interface.prototype,#7c00,readline:Interface.prototype.__proto__,readline:Interface.prototype.__proto"
 "__.__proto__,#7f00,events:prototype,"sv,
 "#7f00,constructor,#7e3e,setupHistory,#7f3f,clearBufferedCommand,#4000,_handleError,#7f3f,close,createContext,resetCo"
 "ntext,displayPrompt,setPrompt,#0303,turnOffEditorMode,#7f3f,complete,completeOnEditorMode,defineCommand,#0303,memory"
 ","sv},
{"repl:Recoverable"sv, {0x7f}, "#7e00,SyntaxError,Error,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"repl:Recoverable.prototype"sv, {0x7f}, "#7f00,SyntaxError.prototype,Error.prototype,"sv,
 "#7f00,constructor,"sv},
{"repl:writer"sv, {0x7f}, ""sv,
 "#7f00,length,name,#7f7f,options,"sv},
{"requestAnimationFrame"sv, {0x80}, ""sv,
 "#8000,length,name,"sv},
{"require"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,resolve,main,extensions,cache,"sv},
{"require()"sv, {0x66}, ""sv,
 "#7f7f,_http_agent,#7c7c,node:_http_agent,#7f7f,_http_client,#7c7c,node:_http_client,#7f7f,_http_common,#7c7c,node:_h"
 "ttp_common,#7f7f,_http_incoming,#7c7c,node:_http_incoming,#7f7f,_http_outgoing,#7c7c,node:_http_outgoing,#7f7f,_http"
 "_server,#7c7c,node:_http_server,#3f3f,_stream_duplex,#3c3c,node:_stream_duplex,#3f3f,_stream_passthrough,#3c3c,node:"
 "_stream_passthrough,#3f3f,_stream_readable,#3c3c,node:_stream_readable,#3f3f,_stream_transform,#3c3c,node:_stream_tr"
 "ansform,#3f3f,_stream_wrap,#3c3c,node:_stream_wrap,#3f3f,_stream_writable,#3c3c,node:_stream_writable,#7f7f,_tls_com"
 "mon,#7c7c,node:_tls_common,#7f7f,_tls_wrap,#7c7c,node:_tls_wrap,#7f7f,assert,#7c7c,node:assert,assert/strict,node:as"
 "sert/strict,#7f7f,async_hooks,#7c7c,node:async_hooks,#7f7f,buffer,#7c7c,node:buffer,#7f7f,child_process,#7c7c,node:c"
 "hild_process,#7f7f,cluster,#7c7c,node:cluster,#7f7f,console,#7c7c,node:console,#7f7f,constants,#7c7c,node:constants,"
 "#7f7f,crypto,#7c7c,node:crypto,#7f7f,dgram,#7c7c,node:dgram,diagnostics_channel,node:diagnostics_channel,#7f7f,dns,#"
 "7c7c,node:dns,dns/promises,node:dns/promises,#7f7f,events,#7c7c,node:events,#7f7f,fs,#7c7c,node:fs,fs/promises,node:"
 "fs/promises,#7f7f,http,#7c7c,node:http,#7f7f,http2,#7c7c,node:http2,#7f7f,https,#7c7c,node:https,#7f7f,inspector,#7c"
 "7c,node:inspector,#7878,inspector/promises,node:inspector/promises,#7f7f,module,#7c7c,node:module,#7f7f,net,#7c7c,no"
 "de:net,#7f7f,os,#7c7c,node:os,#7f7f,path,#7c7c,node:path,path/posix,node:path/posix,path/win32,node:path/win32,#7f7f"
 ",perf_hooks,#7c7c,node:perf_hooks,#7f7f,process,#7c7c,node:process,#7f7f,punycode,#7c7c,node:punycode,#7f7f,querystr"
 "ing,#7c7c,node:querystring,#7f7f,readline,#7c7c,node:readline,readline/promises,node:readline/promises,#7f7f,stream,"
 "#7c7c,node:stream,stream/consumers,node:stream/consumers,stream/promises,node:stream/promises,stream/web,node:stream"
 "/web,#7f7f,string_decoder,#7c7c,node:string_decoder,#7f7f,sys,#7c7c,node:sys,#7f7f,timers,#7c7c,node:timers,timers/p"
 "romises,node:timers/promises,#7f7f,tls,#7c7c,node:tls,#7f7f,trace_events,#7c7c,node:trace_events,#7f7f,tty,#7c7c,nod"
 "e:tty,#7f7f,url,#7c7c,node:url,#7f7f,util,#7c7c,node:util,util/types,node:util/types,#7f7f,v8,#7c7c,node:v8,#7f7f,vm"
 ",#7c7c,node:vm,wasi,node:wasi,#7e7e,worker_threads,#7c7c,node:worker_threads,#7f7f,zlib,#0101,v8/tools/splaytree,v8/"
 "tools/codemap,v8/tools/consarray,v8/tools/csvparser,v8/tools/profile_view,v8/tools/logreader,v8/tools/arguments,v8/t"
 "ools/SourceMap,node-inspect/lib/_inspect,node-inspect/lib/internal/inspect_client,node-inspect/lib/internal/inspect_"
 "repl,#7c7c,node:zlib,#4040,node:ffi,#7878,node:sea,#7070,node:sqlite,#7c7c,node:test,node:test/reporters,#7f7f,domai"
 "n,#7c7c,node:domain,#7f7f,repl,#7c7c,node:repl,"sv},
{"scheduler"sv, {0x80}, "#8000,Scheduler.prototype,"sv,
 ""sv},
{"sea:"sv, {0x78}, ""sv,
 "#7878,isSea,getAsset,getRawAsset,getAssetAsBlob,#7070,getAssetKeys,"sv},
{"sessionStorage"sv, {0xc0}, "#c000,Storage.prototype,"sv,
 ""sv},
{"setImmediate"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7e7e,@@for:nodejs.util.promisify.custom,"sv},
{"setTimeout"sv, {0xff}, ""sv,
 "#ff00,length,name,#7f00,prototype,#7e7e,@@for:nodejs.util.promisify.custom,"sv},
{"sqlite:"sv, {0x70}, "#3000,sqlite:.__proto__,"sv,
 "#4040,Database,#7070,DatabaseSync,#4040,Statement,#7070,StatementSync,#6060,Session,#7070,constants,backup,"sv},
{"sqlite:.__proto__"sv, {0x30}, ""sv,
 "#3000,constructor,"sv},
{"sqlite:Database.prototype"sv, {0x40}, ""sv,
 "#4040,open,close,prepare,exec,function,createTagStore,location,aggregate,createSession,applyChangeset,enableLoadExte"
 "nsion,enableDefensive,loadExtension,serialize,deserialize,setAuthorizer,createModule,#4000,constructor,#4040,@@dispo"
 "se,"sv},
{"sqlite:DatabaseSync"sv, {0x70}, ""sv,
 "#7000,length,name,#3000,arguments,caller,#7000,prototype,"sv},
{"sqlite:DatabaseSync.prototype"sv, {0x70}, ""sv,
 "#7070,open,close,prepare,exec,function,#6060,createTagStore,#7070,location,aggregate,createSession,applyChangeset,en"
 "ableLoadExtension,#6060,enableDefensive,#7070,loadExtension,#6060,serialize,deserialize,setAuthorizer,#4040,createMo"
 "dule,#7000,constructor,#1010,@@for:nodejs.dispose,#6060,@@dispose,"sv},
{"sqlite:Session"sv, {0x60}, ""sv,
 "#6000,length,name,#2000,arguments,caller,#6000,prototype,"sv},
{"sqlite:Session.prototype"sv, {0x60}, ""sv,
 "#6060,changeset,patchset,close,#6000,constructor,#6060,@@dispose,"sv},
{"sqlite:Statement.prototype"sv, {0x40}, ""sv,
 "#4040,iterate,all,get,run,columns,stat,resetStats,setAllowBareNamedParameters,setAllowUnknownNamedParameters,setRead"
 "BigInts,setReturnArrays,close,#4000,constructor,#4040,@@dispose,"sv},
{"sqlite:StatementSync.prototype"sv, {0x70}, ""sv,
 "#7070,iterate,all,get,run,columns,#4040,stat,resetStats,#7070,setAllowBareNamedParameters,setAllowUnknownNamedParame"
 "ters,setReadBigInts,setReturnArrays,#6060,close,#7000,constructor,#6060,@@dispose,"sv},
{"sqlite:constants"sv, {0x70}, ""sv,
 "#7070,SQLITE_CHANGESET_OMIT,SQLITE_CHANGESET_REPLACE,SQLITE_CHANGESET_ABORT,SQLITE_CHANGESET_DATA,SQLITE_CHANGESET_N"
 "OTFOUND,SQLITE_CHANGESET_CONFLICT,SQLITE_CHANGESET_CONSTRAINT,SQLITE_CHANGESET_FOREIGN_KEY,#6060,SQLITE_OK,SQLITE_DE"
 "NY,SQLITE_IGNORE,SQLITE_CREATE_INDEX,SQLITE_CREATE_TABLE,SQLITE_CREATE_TEMP_INDEX,SQLITE_CREATE_TEMP_TABLE,SQLITE_CR"
 "EATE_TEMP_TRIGGER,SQLITE_CREATE_TEMP_VIEW,SQLITE_CREATE_TRIGGER,SQLITE_CREATE_VIEW,SQLITE_DELETE,SQLITE_DROP_INDEX,S"
 "QLITE_DROP_TABLE,SQLITE_DROP_TEMP_INDEX,SQLITE_DROP_TEMP_TABLE,SQLITE_DROP_TEMP_TRIGGER,SQLITE_DROP_TEMP_VIEW,SQLITE"
 "_DROP_TRIGGER,SQLITE_DROP_VIEW,SQLITE_INSERT,SQLITE_PRAGMA,SQLITE_READ,SQLITE_SELECT,SQLITE_TRANSACTION,SQLITE_UPDAT"
 "E,SQLITE_ATTACH,SQLITE_DETACH,SQLITE_ALTER_TABLE,SQLITE_REINDEX,SQLITE_ANALYZE,SQLITE_CREATE_VTABLE,SQLITE_DROP_VTAB"
 "LE,SQLITE_FUNCTION,SQLITE_SAVEPOINT,SQLITE_COPY,SQLITE_RECURSIVE,"sv},
{"stream/consumers:"sv, {0x7c}, ""sv,
 "#7c7c,arrayBuffer,blob,buffer,#6060,bytes,#7c7c,text,json,"sv},
{"stream/promises:"sv, {0x7c}, ""sv,
 "#7c7c,finished,pipeline,"sv},
{"stream/web:"sv, {0x7c}, ""sv,
 "#7c7c,ReadableStream,#6060,ReadableStreamTee,#7c7c,ReadableStreamDefaultReader,ReadableStreamBYOBReader,ReadableStre"
 "amBYOBRequest,ReadableByteStreamController,ReadableStreamDefaultController,TransformStream,TransformStreamDefaultCon"
 "troller,WritableStream,WritableStreamDefaultWriter,WritableStreamDefaultController,ByteLengthQueuingStrategy,CountQu"
 "euingStrategy,TextEncoderStream,TextDecoderStream,CompressionStream,DecompressionStream,"sv},
{"stream/web:ByteLengthQueuingStrategy.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,highWaterMark,size,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:CompressionStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,#7800,@@toStringTag,"sv},
{"stream/web:ReadableByteStreamController.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,byobRequest,desiredSize,close,enqueue,error,#7c00,@@for:nodejs.util.inspect.custom,@@toStrin"
 "gTag,"sv},
{"stream/web:ReadableStream"sv, {0x7c}, ""sv,
 "#7c00,length,name,prototype,#7878,from,"sv},
{"stream/web:ReadableStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,locked,cancel,getReader,pipeThrough,pipeTo,tee,#7c78,values,#7c00,@@for:nodejs.stream.distur"
 "bed,@@for:nodejs.stream.errored,@@for:nodejs.stream.readable,#6000,@@for:nodejs.webstream.controllerErrorFunction,@@"
 "for:nodejs.webstream.isClosedPromise,#7c00,@@for:nodejs.util.inspect.custom,@@asyncIterator,@@toStringTag,"sv},
{"stream/web:ReadableStreamBYOBReader.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,read,releaseLock,closed,cancel,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:ReadableStreamBYOBRequest.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,view,respond,respondWithNewView,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:ReadableStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,desiredSize,close,enqueue,error,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:ReadableStreamTee.prototype"sv, {0x60}, ""sv,
 "#6000,constructor,"sv},
{"stream/web:TextDecoderStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,encoding,fatal,ignoreBOM,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,"sv},
{"stream/web:TextEncoderStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,encoding,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,"sv},
{"stream/web:TransformStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,readable,writable,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:TransformStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,desiredSize,enqueue,error,terminate,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:WritableStream.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,locked,abort,close,getWriter,#7000,@@for:nodejs.stream.errored,@@for:nodejs.stream.writable,"
 "#6000,@@for:nodejs.webstream.controllerErrorFunction,@@for:nodejs.webstream.isClosedPromise,#7c00,@@for:nodejs.util."
 "inspect.custom,@@toStringTag,"sv},
{"stream/web:WritableStreamDefaultController.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,signal,error,#7c00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"stream/web:WritableStreamDefaultWriter.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#7c7c,closed,desiredSize,ready,abort,close,releaseLock,write,#7c00,@@for:nodejs.util.inspect.custo"
 "m,@@toStringTag,"sv},
{"stream:"sv, {0x7f}, "#7e00,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,#7c7c,isDestroyed,isDisturbed,isErrored,isReadable,isWritable,#7f7f,Readabl"
 "e,Writable,Duplex,Transform,PassThrough,#7878,duplexPair,#7f7f,pipeline,#7c7c,addAbortSignal,#7f7f,finished,#7c7c,de"
 "stroy,compose,setDefaultHighWaterMark,getDefaultHighWaterMark,promises,#7f7f,Stream,#7878,_isArrayBufferView,#7f7f,_"
 "isUint8Array,_uint8ArrayToBuffer,"sv},
{"stream:Duplex"sv, {0x7f}, "#7e00,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,#7c7c,fromWeb,toWeb,from,"sv},
{"stream:Duplex.prototype"sv, {0x7d}, "#7f00,stream:Readable.prototype,stream:prototype,events:prototype,new stream:Duplex,"sv,
 "#7f00,constructor,#7f7f,write,cork,uncork,setDefaultEncoding,_write,_writev,end,#7878,destroy,#7c00,writable,#7f00,w"
 "ritableHighWaterMark,#7c00,writableObjectMode,#7f00,writableBuffer,writableLength,#7e00,writableFinished,writableCor"
 "ked,writableEnded,#7c00,writableNeedDrain,#7f00,destroyed,"sv},
{"stream:PassThrough"sv, {0x7f}, "#7e00,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"stream:PassThrough.prototype"sv, {0x7f}, "#7f00,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#7f00,constructor,#7f7f,_transform,"sv},
{"stream:Readable"sv, {0x7f}, "#7e00,stream:,events:,"sv,
 "#7f00,length,name,prototype,#7f7f,ReadableState,#0101,super_,#7f7f,_fromList,from,#7c7c,fromWeb,toWeb,wrap,"sv},
{"stream:Readable.prototype"sv, {0x62}, "#7f00,stream:prototype,events:prototype,new stream:Readable,"sv,
 "#7f00,constructor,#7f7f,destroy,_undestroy,_destroy,push,unshift,isPaused,setEncoding,read,_read,pipe,unpipe,on,addL"
 "istener,removeListener,#7e7e,off,#7f7f,removeAllListeners,resume,pause,wrap,#7c7c,iterator,#7c60,compose,#7c00,reada"
 "ble,readableDidRead,readableAborted,#7f00,readableHighWaterMark,readableBuffer,readableFlowing,readableLength,#7e00,"
 "readableObjectMode,readableEncoding,#7c00,errored,closed,#7f00,destroyed,#7e00,readableEnded,#0200,paused,#0c00,asIn"
 "dexedPairs,#7c00,drop,filter,flatMap,map,take,every,forEach,reduce,toArray,some,find,#7e7e,@@for:nodejs.rejection,#1"
 "c1c,@@for:nodejs.asyncDispose,#6060,@@asyncDispose,#7f7f,@@asyncIterator,#6060,@@for:Stream.toAsyncStreamable,"sv},
{"stream:Stream.prototype"sv, {0x7f}, "#7f00,events:prototype,"sv,
 "#7f00,constructor,#7f7f,pipe,#7878,eventNames,"sv},
{"stream:Transform.prototype"sv, {0x7f}, "#7f00,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,new stream:Transform,"sv,
 "#7f00,constructor,#0303,push,#7c7c,_final,#7f7f,_transform,_write,_read,#0303,_destroy,"sv},
{"stream:Writable"sv, {0x7f}, "#7e00,stream:,events:,"sv,
 "#7f00,length,name,prototype,#7f7f,WritableState,#0101,super_,#4000,writeKnownBuffer,#7c7c,fromWeb,toWeb,#7f00,@@hasI"
 "nstance,"sv},
{"stream:Writable.prototype"sv, {0x7e}, "#7f00,stream:prototype,events:prototype,new stream:Writable,"sv,
 "#7f00,constructor,#7f7f,pipe,write,cork,uncork,setDefaultEncoding,_write,_writev,end,#7c00,closed,#7f00,destroyed,#7"
 "c00,writable,#7e00,writableFinished,writableObjectMode,#7f00,writableBuffer,#7e00,writableEnded,#7c00,writableNeedDr"
 "ain,#7f00,writableHighWaterMark,#7e00,writableCorked,#7f00,writableLength,#7c00,errored,writableAborted,#7f7f,destro"
 "y,_undestroy,_destroy,#7e7e,@@for:nodejs.rejection,#1818,@@for:nodejs.asyncDispose,#6060,@@asyncDispose,"sv},
{"stream:finished"sv, {0x1c}, ""sv,
 "#1c00,length,name,prototype,#1c1c,finished,@@for:nodejs.util.promisify.custom,"sv},
{"stream:super_"sv, {0x01}, ""sv,
 "#0100,length,name,prototype,#0101,once,EventEmitter,usingDomains,defaultMaxListeners,init,listenerCount,"sv},
{"string_decoder:"sv, {0x7f}, ""sv,
 "#7f7f,StringDecoder,"sv},
{"string_decoder:StringDecoder.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,write,end,text,lastChar,lastNeed,lastTotal,"sv},
{"structuredClone"sv, {0xfc}, ""sv,
 "#fc00,length,name,#7400,prototype,"sv},
{"sys:"sv, {0x7c}, ""sv,
 "#7f7f,_errnoException,_exceptionWithHostPort,_extend,callbackify,#6060,convertProcessSignalToExitCode,#7d7d,debug,#0"
 "101,error,print,puts,#7f7f,debuglog,deprecate,format,#7878,styleText,#7f7f,formatWithOptions,#1010,getCallSite,#7070"
 ",getCallSites,#7c7c,getSystemErrorMap,#7f7f,getSystemErrorName,#7070,getSystemErrorMessage,#7f7f,inherits,inspect,is"
 "Array,#1f1f,isBoolean,isBuffer,#7f7f,isDeepStrictEqual,#1f1f,isNull,isNullOrUndefined,isNumber,isString,isSymbol,isU"
 "ndefined,isRegExp,isObject,isDate,isError,isFunction,isPrimitive,log,#6060,isPartialDeepStrictEqual,markPromiseAsHan"
 "dled,#7f7f,promisify,#7c7c,stripVTControlCharacters,toUSVString,transferableAbortSignal,transferableAbortController,"
 "aborted,#7f7f,types,#7878,parseEnv,#7c7c,parseArgs,#7f7f,TextDecoder,TextEncoder,#7c7c,MIMEType,MIMEParams,#7070,dif"
 "f,#6060,debounce,throttle,#7070,setTraceSigInt,"sv},
{"sys:MIMEParams.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,delete,get,has,set,entries,keys,values,toString,toJSON,@@iterator,"sv},
{"sys:MIMEType"sv, {0x7c}, ""sv,
 "#7c00,length,name,prototype,#6000,parse,"sv},
{"sys:MIMEType.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,type,subtype,essence,params,toString,toJSON,"sv},
{"sys:TextDecoder.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,decode,encoding,fatal,ignoreBOM,#7f00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"sys:TextEncoder.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,encoding,encode,#7e7e,encodeInto,#7f00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"sys:inspect"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,custom,#7f00,defaultOptions,#7f7f,colors,styles,"sv},
{"sys:promisify"sv, {0x7f}, ""sv,
 "#7f00,length,name,prototype,#7f7f,custom,"sv},
{"sys:types"sv, {0x60}, ""sv,
 "#7f7f,isArgumentsObject,isArrayBuffer,isAsyncFunction,isBigIntObject,isBooleanObject,isDate,isExternal,isGeneratorFu"
 "nction,isGeneratorObject,isMap,isMapIterator,isModuleNamespaceObject,isNativeError,isNumberObject,isPromise,isProxy,"
 "#0303,isWebAssemblyCompiledModule,#7f7f,isRegExp,isSet,isSetIterator,isSharedArrayBuffer,isStringObject,isSymbolObje"
 "ct,isWeakMap,isWeakSet,isAnyArrayBuffer,isBoxedPrimitive,isArrayBufferView,isDataView,isTypedArray,isUint8Array,isUi"
 "nt8ClampedArray,isUint16Array,isUint32Array,isInt8Array,isInt16Array,isInt32Array,#7070,isFloat16Array,#7f7f,isFloat"
 "32Array,isFloat64Array,isBigInt64Array,isBigUint64Array,#7c7c,isKeyObject,isCryptoKey,"sv},
{"test/reporters:"sv, {0x7c}, ""sv,
 "#7c7c,dot,junit,spec,tap,#7878,lcov,"sv},
{"test/reporters:lcov"sv, {0x18}, "#1800,test/reporters:lcov.__proto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,str"
 "eam:prototype,events:prototype,"sv,
 "#1818,_events,_readableState,_writableState,allowHalfOpen,_maxListeners,_eventsCount,"sv},
{"test/reporters:lcov.__proto__"sv, {0x18}, "#1800,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#1800,constructor,_transform,"sv},
{"test:"sv, {0x7c}, ""sv,
 "#7c00,length,name,#6060,expectFailure,#7c7c,skip,todo,only,after,afterEach,before,beforeEach,describe,#6060,getTestC"
 "ontext,#7c7c,it,run,#7878,suite,#7c7c,test,mock,#7070,snapshot,assert,"sv},
{"test:assert"sv, {0x70}, ""sv,
 "#7070,register,"sv},
{"test:describe"sv, {0x7c}, ""sv,
 "#7c00,length,name,#6060,expectFailure,#7c7c,skip,todo,only,"sv},
{"test:it"sv, {0x7c}, ""sv,
 "#7c00,length,name,#6060,expectFailure,#7c7c,skip,todo,only,#7878,after,afterEach,before,beforeEach,describe,#6060,ge"
 "tTestContext,#7878,it,run,suite,test,mock,#7070,snapshot,assert,"sv},
{"test:mock"sv, {0x7c}, "#7c00,test:mock.__proto__,"sv,
 ""sv},
{"test:mock.__proto__"sv, {0x7c}, ""sv,
 "#7c00,constructor,timers,fn,method,getter,setter,#7000,property,#7c00,reset,restoreAll,"sv},
{"test:snapshot"sv, {0x70}, ""sv,
 "#7070,setDefaultSnapshotSerializers,setResolveSnapshotPath,"sv},
{"test:suite"sv, {0x78}, ""sv,
 "#7800,length,name,#6060,expectFailure,#7878,skip,todo,only,"sv},
{"timers/promises:"sv, {0x7c}, ""sv,
 "#7c7c,setTimeout,setImmediate,setInterval,scheduler,"sv},
{"timers/promises:scheduler"sv, {0x7c}, "#7c00,timers/promises:scheduler.__proto__,"sv,
 ""sv},
{"timers/promises:scheduler.__proto__"sv, {0x7c}, ""sv,
 "#7c00,constructor,yield,wait,"sv},
{"timers:"sv, {0x7e}, ""sv,
 "#7f7f,setTimeout,clearTimeout,setImmediate,clearImmediate,setInterval,clearInterval,#1f1f,_unrefActive,active,unenro"
 "ll,enroll,#7878,promises,"sv},
{"timers:promises"sv, {0x78}, ""sv,
 "#7878,setTimeout,setImmediate,setInterval,scheduler,"sv},
{"tls:"sv, {0x7f}, ""sv,
 "#7f7f,CLIENT_RENEG_LIMIT,CLIENT_RENEG_WINDOW,DEFAULT_CIPHERS,DEFAULT_ECDH_CURVE,DEFAULT_MIN_VERSION,DEFAULT_MAX_VERS"
 "ION,getCiphers,#0101,convertNPNProtocols,#6060,getCertificateCompressionAlgorithms,#7e7e,rootCertificates,#7070,getC"
 "ACertificates,setDefaultCACertificates,#7f7f,convertALPNProtocols,checkServerIdentity,#0303,parseCertString,#7f7f,cr"
 "eateSecureContext,SecureContext,TLSSocket,Server,createServer,connect,#1f1f,createSecurePair,"sv},
{"tls:SecureContext"sv, {0x7d}, ""sv,
 "#7d00,length,name,prototype,"sv},
{"tls:SecureContext.prototype"sv, {0x7d}, ""sv,
 "#7d00,constructor,"sv},
{"tls:Server.prototype"sv, {0x7f}, "#7f00,net:Server.prototype,events:prototype,"sv,
 "#7f00,constructor,#7e7e,setSecureContext,#7f7f,_getServerData,_setServerData,getTicketKeys,setTicketKeys,#1f1f,setOp"
 "tions,#7f7f,addContext,#7e7e,@@for:nodejs.rejection,"sv},
{"tls:TLSSocket"sv, {0x7f}, "#7e00,net:Socket,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"tls:TLSSocket.prototype"sv, {0x70}, "#7f00,net:Socket.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,disableRenegotiation,_wrapHandle,_destroySSL,_init,renegotiate,#7e7e,exportKeyingMaterial,#7"
 "f7f,setMaxSendFragment,_handleTimeout,_emitTLSError,_tlsError,_releaseControl,_finishInit,_start,setServername,setSe"
 "ssion,getSession,getPeerCertificate,#7e7e,getCertificate,#7c7c,getPeerX509Certificate,getX509Certificate,#7878,setKe"
 "yCert,#7f7f,getCipher,#7e7e,getSharedSigalgs,#7f7f,getEphemeralKeyInfo,getFinished,getPeerFinished,getProtocol,getTL"
 "STicket,isSessionReused,#7e7e,enableTrace,"sv},
{"trace_events:"sv, {0x7f}, ""sv,
 "#7f7f,createTracing,getEnabledCategories,"sv},
{"tty:"sv, {0x7f}, ""sv,
 "#7f7f,isatty,ReadStream,WriteStream,"sv},
{"tty:ReadStream.prototype"sv, {0x7f}, "#7f00,net:Socket.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,setRawMode,"sv},
{"tty:WriteStream.prototype"sv, {0x7f}, "#7f00,net:Socket.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,isTTY,getColorDepth,hasColors,_refreshSize,cursorTo,moveCursor,clearLine,clearScreenDown,get"
 "WindowSize,"sv},
{"url:"sv, {0x7f}, ""sv,
 "#7f7f,Url,parse,resolve,resolveObject,format,URL,#6060,URLPattern,#7f7f,URLSearchParams,domainToASCII,domainToUnicod"
 "e,pathToFileURL,fileURLToPath,#7070,fileURLToPathBuffer,#7c7c,urlToHttpOptions,"sv},
{"url:URL"sv, {0x7c}, ""sv,
 "#7f00,length,name,prototype,#7878,parse,#7c7c,canParse,createObjectURL,revokeObjectURL,"sv},
{"url:URL.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,toString,href,origin,protocol,username,password,host,hostname,port,pathname,search,searchPar"
 "ams,hash,toJSON,#7f00,@@for:nodejs.util.inspect.custom,@@toStringTag,"sv},
{"url:URLPattern.prototype"sv, {0x60}, ""sv,
 "#6060,protocol,username,password,hostname,port,pathname,search,hash,hasRegExpGroups,exec,test,#6000,constructor,@@to"
 "StringTag,"sv},
{"url:URLSearchParams.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7c7c,size,#7f7f,append,delete,get,getAll,has,set,sort,entries,forEach,keys,values,toString,#7f00,"
 "@@for:nodejs.util.inspect.custom,@@toStringTag,@@iterator,"sv},
{"url:Url.prototype"sv, {0x7f}, ""sv,
 "#7f00,constructor,#7f7f,parse,format,resolve,resolveObject,parseHost,"sv},
{"util/types:"sv, {0x60}, ""sv,
 "#7c7c,isArgumentsObject,isArrayBuffer,isAsyncFunction,isBigIntObject,isBooleanObject,isDate,isExternal,isGeneratorFu"
 "nction,isGeneratorObject,isMap,isMapIterator,isModuleNamespaceObject,isNativeError,isNumberObject,isPromise,isProxy,"
 "isRegExp,isSet,isSetIterator,isSharedArrayBuffer,isStringObject,isSymbolObject,isWeakMap,isWeakSet,isAnyArrayBuffer,"
 "isBoxedPrimitive,isArrayBufferView,isDataView,isTypedArray,isUint8Array,isUint8ClampedArray,isUint16Array,isUint32Ar"
 "ray,isInt8Array,isInt16Array,isInt32Array,#7070,isFloat16Array,#7c7c,isFloat32Array,isFloat64Array,isBigInt64Array,i"
 "sBigUint64Array,isKeyObject,isCryptoKey,"sv},
{"v8:"sv, {0x7f}, ""sv,
 "#7f7f,cachedDataVersionTag,#7e7e,getHeapSnapshot,#7f7f,getHeapStatistics,getHeapSpaceStatistics,#7e7e,getHeapCodeSta"
 "tistics,#7070,getCppHeapStatistics,#7f7f,setFlagsFromString,Serializer,Deserializer,DefaultSerializer,DefaultDeseria"
 "lizer,deserialize,#7e7e,takeCoverage,stopCoverage,#7f7f,serialize,#7e7e,writeHeapSnapshot,#7c7c,promiseHooks,#7878,q"
 "ueryObjects,#7c7c,startupSnapshot,setHeapSnapshotNearHeapLimit,#4040,setHeapProfileNearHeapLimit,#7c7c,GCProfiler,#7"
 "070,isStringOneByteRepresentation,#6060,startCpuProfile,#4040,startHeapProfile,"sv},
{"v8:DefaultDeserializer"sv, {0x7c}, "#7f00,v8:Deserializer,#0300,v8:Deserializer.__proto__,"sv,
 "#7f00,length,name,prototype,"sv},
{"v8:DefaultDeserializer.prototype"sv, {0x7f}, "#7f00,v8:Deserializer.prototype,#0300,v8:Deserializer.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__"
 ".__proto__,"sv,
 "#7f00,constructor,_readHostObject,"sv},
{"v8:DefaultSerializer"sv, {0x7c}, "#7f00,v8:Serializer,#0300,v8:Serializer.__proto__,"sv,
 "#7f00,length,name,prototype,"sv},
{"v8:DefaultSerializer.prototype"sv, {0x7f}, "#7f00,v8:Serializer.prototype,#0300,v8:Serializer.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__.__p"
 "roto__,"sv,
 "#7f00,constructor,_writeHostObject,"sv},
{"v8:Deserializer"sv, {0x7c}, "#0300,v8:Deserializer.__proto__,"sv,
 "#7f00,length,name,#3c00,arguments,caller,#7f00,prototype,"sv},
{"v8:Deserializer.__proto__"sv, {0x03}, ""sv,
 "#0300,length,name,arguments,caller,prototype,"sv},
{"v8:Deserializer.prototype"sv, {0x7f}, "#0300,v8:Deserializer.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7c7c,readHeader,readValue,getWireFormatVersion,transferArrayBuffer,readUint32,readUint64,readDouble,_readRawBytes,#"
 "7f00,constructor,#7f7f,readRawBytes,"sv},
{"v8:Deserializer.prototype.__proto__"sv, {0x03}, "#0200,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#0303,readHeader,readValue,getWireFormatVersion,transferArrayBuffer,readUint32,readUint64,readDouble,_readRawBytes,#"
 "0300,constructor,"sv},
{"v8:GCProfiler.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,start,stop,#6000,@@dispose,"sv},
{"v8:Serializer"sv, {0x7c}, "#0300,v8:Serializer.__proto__,"sv,
 "#7f00,length,name,#3c00,arguments,caller,#7f00,prototype,"sv},
{"v8:Serializer.prototype"sv, {0x7f}, "#0300,v8:Serializer.prototype.__proto__,#0600,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#7c7c,writeHeader,writeValue,releaseBuffer,transferArrayBuffer,writeUint32,writeUint64,writeDouble,writeRawBytes,_se"
 "tTreatArrayBufferViewsAsHostObjects,#7f00,constructor,#7f7f,_getDataCloneError,"sv},
{"v8:Serializer.prototype.__proto__"sv, {0x03}, "#0200,crypto:KeyObject.prototype.__proto__.__proto__,"sv,
 "#0303,writeHeader,writeValue,releaseBuffer,transferArrayBuffer,writeUint32,writeUint64,writeDouble,writeRawBytes,_se"
 "tTreatArrayBufferViewsAsHostObjects,#0300,constructor,"sv},
{"v8:promiseHooks"sv, {0x7c}, ""sv,
 "#7c7c,createHook,onInit,onBefore,onAfter,onSettled,"sv},
{"v8:startupSnapshot"sv, {0x7c}, ""sv,
 "#7c7c,addDeserializeCallback,addSerializeCallback,setDeserializeMainFunction,isBuildingSnapshot,"sv},
{"vm:"sv, {0x7f}, ""sv,
 "#7f7f,Script,createContext,createScript,runInContext,runInNewContext,runInThisContext,isContext,compileFunction,#7c7"
 "c,measureMemory,#7878,constants,"sv},
{"vm:Script"sv, {0x7c}, "#7f00,vm:Script.__proto__,"sv,
 "#7f00,length,name,prototype,"sv},
{"vm:Script.__proto__"sv, {0x7f}, ""sv,
 "#7f00,length,name,#3f00,arguments,caller,#7f00,prototype,"sv},
{"vm:Script.prototype"sv, {0x7f}, "#7f00,vm:Script.prototype.__proto__,"sv,
 "#7f00,constructor,runInThisContext,runInContext,runInNewContext,"sv},
{"vm:Script.prototype.__proto__"sv, {0x7f}, ""sv,
 "#7f7f,createCachedData,runInContext,#0303,runInThisContext,#7f00,constructor,"sv},
{"vm:constants"sv, {0x78}, ""sv,
 "#7878,USE_MAIN_CONTEXT_DEFAULT_LOADER,DONT_CONTEXTIFY,"sv},
{"wasi:"sv, {0x7c}, ""sv,
 "#7c7c,WASI,"sv},
{"wasi:WASI.prototype"sv, {0x7c}, ""sv,
 "#7c00,constructor,#6000,finalizeBindings,#7c00,start,initialize,#7800,getImportObject,"sv},
{"worker_threads:"sv, {0x7e}, ""sv,
 "#7070,isInternalThread,#7e7e,isMainThread,MessagePort,MessageChannel,#7070,markAsUncloneable,#7e7e,markAsUntransfera"
 "ble,#7070,isMarkedAsUntransferable,#7e7e,moveMessagePortToContext,receiveMessageOnPort,resourceLimits,#7878,postMess"
 "ageToThread,#7e7e,threadId,#7070,threadName,#7e7e,SHARE_ENV,Worker,parentPort,workerData,#7c7c,BroadcastChannel,setE"
 "nvironmentData,getEnvironmentData,#6060,locks,"sv},
{"worker_threads:BroadcastChannel.prototype"sv, {0x7c}, "#7c00,EventTarget.prototype,"sv,
 "#7c00,constructor,#7c7c,name,close,postMessage,#7c00,ref,unref,#7c7c,onmessage,onmessageerror,#7c00,@@for:nodejs.uti"
 "l.inspect.custom,#6000,@@toStringTag,"sv},
{"worker_threads:MessageChannel.prototype"sv, {0x7e}, ""sv,
 "#7e00,constructor,#6000,@@toStringTag,"sv},
{"worker_threads:MessagePort"sv, {0x7e}, "#0200,events:,#7c00,MessagePort.__proto__,EventTarget,"sv,
 "#7e00,length,name,#3e00,arguments,caller,#7e00,prototype,"sv},
{"worker_threads:MessagePort.prototype"sv, {0x7e}, "#0200,events:prototype,#7c00,MessagePort.prototype.__proto__,EventTarget.prototype,"sv,
 "#7e7e,postMessage,start,#7e00,constructor,#7e7e,ref,unref,#7c7c,hasRef,#7e7e,onmessage,#7c7c,onmessageerror,#7e7e,cl"
 "ose,#7e00,@@for:nodejs.util.inspect.custom,#6000,@@toStringTag,"sv},
{"worker_threads:Worker"sv, {0x7c}, "#7e00,events:,"sv,
 "#7e00,length,name,prototype,"sv},
{"worker_threads:Worker.prototype"sv, {0x7e}, "#7e00,events:prototype,"sv,
 "#7e00,constructor,postMessage,terminate,ref,unref,threadId,#7000,threadName,#7e00,stdin,stdout,stderr,resourceLimits"
 ",getHeapSnapshot,#7000,getHeapStatistics,cpuUsage,startCpuProfile,#1000,@@for:nodejs.asyncDispose,#6000,startHeapPro"
 "file,@@asyncDispose,"sv},
{"worker_threads:locks"sv, {0x60}, "#6000,worker_threads:locks.__proto__,"sv,
 ""sv},
{"worker_threads:locks.__proto__"sv, {0x60}, ""sv,
 "#6000,constructor,#6060,request,query,#6000,@@toStringTag,"sv},
{"worker_threads:resourceLimits"sv, {0x7e}, ""sv,
 ""sv},
{"zlib:"sv, {0x7f}, ""sv,
 "#7878,crc32,#4040,crc32c,#7f7f,Deflate,Inflate,Gzip,Gunzip,DeflateRaw,InflateRaw,Unzip,BrotliCompress,BrotliDecompre"
 "ss,#7070,ZstdCompress,ZstdDecompress,#7f7f,deflate,deflateSync,gzip,gzipSync,deflateRaw,deflateRawSync,unzip,unzipSy"
 "nc,inflate,inflateSync,gunzip,gunzipSync,inflateRaw,inflateRawSync,brotliCompress,brotliCompressSync,brotliDecompres"
 "s,brotliDecompressSync,#7070,zstdCompress,zstdCompressSync,zstdDecompress,zstdDecompressSync,#7f7f,createDeflate,cre"
 "ateInflate,createDeflateRaw,createInflateRaw,createGzip,createGunzip,createUnzip,createBrotliCompress,createBrotliDe"
 "compress,#7070,createZstdCompress,createZstdDecompress,#7f7f,constants,codes,#4040,ZipEntry,ZipFile,ZipBuffer,create"
 "ZipArchive,createZipArchiveSync,zipFiles,getMaxZipContentSize,setMaxZipContentSize,#7f01,Z_NO_FLUSH,Z_PARTIAL_FLUSH,"
 "Z_SYNC_FLUSH,Z_FULL_FLUSH,Z_FINISH,Z_BLOCK,Z_OK,Z_STREAM_END,Z_NEED_DICT,Z_ERRNO,Z_STREAM_ERROR,Z_DATA_ERROR,Z_MEM_E"
 "RROR,Z_BUF_ERROR,Z_VERSION_ERROR,Z_NO_COMPRESSION,Z_BEST_SPEED,Z_BEST_COMPRESSION,Z_DEFAULT_COMPRESSION,Z_FILTERED,Z"
 "_HUFFMAN_ONLY,Z_RLE,Z_FIXED,Z_DEFAULT_STRATEGY,ZLIB_VERNUM,DEFLATE,INFLATE,GZIP,GUNZIP,DEFLATERAW,INFLATERAW,UNZIP,#"
 "7000,ZSTD_DECOMPRESS,ZSTD_COMPRESS,#7f01,Z_MIN_WINDOWBITS,Z_MAX_WINDOWBITS,Z_DEFAULT_WINDOWBITS,Z_MIN_CHUNK,Z_MAX_CH"
 "UNK,Z_DEFAULT_CHUNK,Z_MIN_MEMLEVEL,Z_MAX_MEMLEVEL,Z_DEFAULT_MEMLEVEL,Z_MIN_LEVEL,Z_MAX_LEVEL,Z_DEFAULT_LEVEL,#7000,Z"
 "STD_e_continue,ZSTD_e_flush,ZSTD_e_end,ZSTD_fast,ZSTD_dfast,ZSTD_greedy,ZSTD_lazy,ZSTD_lazy2,ZSTD_btlazy2,ZSTD_btopt"
 ",ZSTD_btultra,ZSTD_btultra2,ZSTD_c_compressionLevel,ZSTD_c_windowLog,ZSTD_c_hashLog,ZSTD_c_chainLog,ZSTD_c_searchLog"
 ",ZSTD_c_minMatch,ZSTD_c_targetLength,ZSTD_c_strategy,ZSTD_c_enableLongDistanceMatching,ZSTD_c_ldmHashLog,ZSTD_c_ldmM"
 "inMatch,ZSTD_c_ldmBucketSizeLog,ZSTD_c_ldmHashRateLog,ZSTD_c_contentSizeFlag,ZSTD_c_checksumFlag,ZSTD_c_dictIDFlag,Z"
 "STD_c_nbWorkers,ZSTD_c_jobSize,ZSTD_c_overlapLog,ZSTD_d_windowLogMax,ZSTD_CLEVEL_DEFAULT,ZSTD_error_no_error,ZSTD_er"
 "ror_GENERIC,ZSTD_error_prefix_unknown,ZSTD_error_version_unsupported,ZSTD_error_frameParameter_unsupported,ZSTD_erro"
 "r_frameParameter_windowTooLarge,ZSTD_error_corruption_detected,ZSTD_error_checksum_wrong,ZSTD_error_literals_headerW"
 "rong,ZSTD_error_dictionary_corrupted,ZSTD_error_dictionary_wrong,ZSTD_error_dictionaryCreation_failed,ZSTD_error_par"
 "ameter_unsupported,ZSTD_error_parameter_combination_unsupported,ZSTD_error_parameter_outOfBound,ZSTD_error_tableLog_"
 "tooLarge,ZSTD_error_maxSymbolValue_tooLarge,ZSTD_error_maxSymbolValue_tooSmall,ZSTD_error_stabilityCondition_notResp"
 "ected,ZSTD_error_stage_wrong,ZSTD_error_init_missing,ZSTD_error_memory_allocation,ZSTD_error_workSpace_tooSmall,ZSTD"
 "_error_dstSize_tooSmall,ZSTD_error_srcSize_wrong,ZSTD_error_dstBuffer_null,ZSTD_error_noForwardProgress_destFull,ZST"
 "D_error_noForwardProgress_inputEmpty,"sv},
{"zlib:BrotliCompress"sv, {0x7f}, "#7f00,zlib:BrotliCompress.__proto__,#0100,zlib:BrotliCompress.__proto__.__proto__,#7e00,zlib:Deflate.__proto__,zlib:"
 "Deflate.__proto__.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,"sv},
{"zlib:BrotliCompress.__proto__"sv, {0x7f}, "#0100,zlib:BrotliCompress.__proto__.__proto__,#7e00,zlib:Deflate.__proto__,zlib:Deflate.__proto__.__proto__,stream:T"
 "ransform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7f00,length,name,prototype,"sv},
{"zlib:BrotliCompress.__proto__.__proto__"sv, {0x01}, ""sv,
 "#0100,length,name,prototype,#0101,super_,"sv},
{"zlib:BrotliCompress.prototype"sv, {0x7f}, "#7f00,zlib:BrotliCompress.prototype.__proto__,zlib:Deflate.prototype.__proto__,zlib:Deflate.prototype.__proto__.__pr"
 "oto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#7f00,constructor,"sv},
{"zlib:BrotliCompress.prototype.__proto__"sv, {0x7f}, "#7f00,zlib:Deflate.prototype.__proto__,zlib:Deflate.prototype.__proto__.__proto__,stream:Transform.prototype,stream:"
 "Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,"sv},
{"zlib:Deflate"sv, {0x7f}, "#7e00,zlib:Deflate.__proto__,zlib:Deflate.__proto__.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:"
 ",events:,"sv,
 "#7f00,length,name,prototype,#0101,super_,"sv},
{"zlib:Deflate.__proto__"sv, {0x7e}, "#7e00,zlib:Deflate.__proto__.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7e00,length,name,prototype,"sv},
{"zlib:Deflate.__proto__.__proto__"sv, {0x7e}, "#7e00,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7e00,length,name,prototype,"sv},
{"zlib:Deflate.prototype.__proto__"sv, {0x7f}, "#7f00,zlib:Deflate.prototype.__proto__.__proto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable."
 "prototype,stream:prototype,events:prototype,"sv,
 "#7f00,constructor,#7f7f,params,"sv},
{"zlib:Deflate.prototype.__proto__.__proto__"sv, {0x7f}, "#7f00,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype"
 ","sv,
 "#7f00,constructor,#7f7f,_closed,#1f1f,bytesRead,#7f7f,reset,_flush,#7c7c,_final,#7f7f,flush,close,_destroy,_transfor"
 "m,_processChunk,"sv},
{"zlib:ZipBuffer"sv, {0x40}, "#4000,zlib:ZipBuffer.__proto__,"sv,
 "#4000,length,name,prototype,@@hasInstance,"sv},
{"zlib:ZipBuffer.prototype"sv, {0x40}, "#4000,zlib:ZipBuffer.prototype.__proto__,"sv,
 "#4000,constructor,"sv},
{"zlib:ZipBuffer.prototype.__proto__"sv, {0x40}, ""sv,
 "#4000,constructor,writable,comment,has,get,addEntry,add,addSync,delete,clear,keys,values,entries,size,forEach,toBuff"
 "er,toBufferSync,@@iterator,@@toStringTag,@@dispose,"sv},
{"zlib:ZipEntry"sv, {0x40}, "#4000,zlib:ZipEntry.__proto__,"sv,
 "#4000,length,name,prototype,read,create,createSync,createStream,createSymlink,@@hasInstance,"sv},
{"zlib:ZipEntry.__proto__"sv, {0x40}, ""sv,
 "#4000,length,name,prototype,read,create,createSync,createStream,createSymlink,"sv},
{"zlib:ZipEntry.prototype"sv, {0x40}, "#4000,zlib:ZipEntry.prototype.__proto__,"sv,
 "#4000,constructor,"sv},
{"zlib:ZipEntry.prototype.__proto__"sv, {0x40}, ""sv,
 "#4000,constructor,compressed,method,flags,crc32,name,nameBuffer,comment,size,compressedSize,modified,mode,isSymlink,"
 "isFile,isDirectory,content,contentSync,contentIterator,rawContent,rawContentSync,rawContentIterator,@@iterator,@@asy"
 "ncIterator,@@dispose,@@asyncDispose,"sv},
{"zlib:ZipFile"sv, {0x40}, "#4000,zlib:ZipFile.__proto__,"sv,
 "#4000,length,name,prototype,open,openSync,@@hasInstance,"sv},
{"zlib:ZipFile.__proto__"sv, {0x40}, ""sv,
 "#4000,length,name,prototype,open,openSync,"sv},
{"zlib:ZipFile.prototype"sv, {0x40}, "#4000,zlib:ZipFile.prototype.__proto__,"sv,
 "#4000,constructor,"sv},
{"zlib:ZipFile.prototype.__proto__"sv, {0x40}, ""sv,
 "#4000,constructor,writable,comment,has,get,getSync,stream,addEntry,add,addEntrySync,addSync,delete,deleteSync,compac"
 "t,compactSync,keys,values,valuesSync,entries,entriesSync,size,forEach,forEachSync,close,closeSync,@@asyncIterator,@@"
 "iterator,@@toStringTag,@@asyncDispose,@@dispose,"sv},
{"zlib:ZstdCompress"sv, {0x70}, "#7000,zlib:ZstdCompress.__proto__,zlib:Deflate.__proto__.__proto__,stream:Transform,stream:Duplex,stream:Readable,st"
 "ream:,events:,"sv,
 "#7000,length,name,prototype,"sv},
{"zlib:ZstdCompress.__proto__"sv, {0x70}, "#7000,zlib:Deflate.__proto__.__proto__,stream:Transform,stream:Duplex,stream:Readable,stream:,events:,"sv,
 "#7000,length,name,prototype,"sv},
{"zlib:ZstdCompress.prototype"sv, {0x70}, "#7000,zlib:ZstdCompress.prototype.__proto__,zlib:Deflate.prototype.__proto__.__proto__,stream:Transform.prototype,st"
 "ream:Duplex.prototype,stream:Readable.prototype,stream:prototype,events:prototype,"sv,
 "#7000,constructor,"sv},
{"zlib:ZstdCompress.prototype.__proto__"sv, {0x70}, "#7000,zlib:Deflate.prototype.__proto__.__proto__,stream:Transform.prototype,stream:Duplex.prototype,stream:Readable."
 "prototype,stream:prototype,events:prototype,"sv,
 "#7000,constructor,"sv},
{"zlib:codes"sv, {0x7f}, ""sv,
 "#7f7f,0,1,2,Z_OK,Z_STREAM_END,Z_NEED_DICT,Z_ERRNO,Z_STREAM_ERROR,Z_DATA_ERROR,Z_MEM_ERROR,Z_BUF_ERROR,Z_VERSION_ERRO"
 "R,-1,-2,-3,-4,-5,-6,"sv},
{"zlib:constants"sv, {0x7f}, ""sv,
 "#7f7f,Z_NO_FLUSH,Z_PARTIAL_FLUSH,Z_SYNC_FLUSH,Z_FULL_FLUSH,Z_FINISH,Z_BLOCK,Z_OK,Z_STREAM_END,Z_NEED_DICT,Z_ERRNO,Z_"
 "STREAM_ERROR,Z_DATA_ERROR,Z_MEM_ERROR,Z_BUF_ERROR,Z_VERSION_ERROR,Z_NO_COMPRESSION,Z_BEST_SPEED,Z_BEST_COMPRESSION,Z"
 "_DEFAULT_COMPRESSION,Z_FILTERED,Z_HUFFMAN_ONLY,Z_RLE,Z_FIXED,Z_DEFAULT_STRATEGY,ZLIB_VERNUM,DEFLATE,INFLATE,GZIP,GUN"
 "ZIP,DEFLATERAW,INFLATERAW,UNZIP,BROTLI_DECODE,BROTLI_ENCODE,#7070,ZSTD_DECOMPRESS,ZSTD_COMPRESS,#7f7f,Z_MIN_WINDOWBI"
 "TS,Z_MAX_WINDOWBITS,Z_DEFAULT_WINDOWBITS,Z_MIN_CHUNK,Z_MAX_CHUNK,Z_DEFAULT_CHUNK,Z_MIN_MEMLEVEL,Z_MAX_MEMLEVEL,Z_DEF"
 "AULT_MEMLEVEL,Z_MIN_LEVEL,Z_MAX_LEVEL,Z_DEFAULT_LEVEL,BROTLI_OPERATION_PROCESS,BROTLI_OPERATION_FLUSH,BROTLI_OPERATI"
 "ON_FINISH,BROTLI_OPERATION_EMIT_METADATA,BROTLI_PARAM_MODE,BROTLI_MODE_GENERIC,BROTLI_MODE_TEXT,BROTLI_MODE_FONT,BRO"
 "TLI_DEFAULT_MODE,BROTLI_PARAM_QUALITY,BROTLI_MIN_QUALITY,BROTLI_MAX_QUALITY,BROTLI_DEFAULT_QUALITY,BROTLI_PARAM_LGWI"
 "N,BROTLI_MIN_WINDOW_BITS,BROTLI_MAX_WINDOW_BITS,BROTLI_LARGE_MAX_WINDOW_BITS,BROTLI_DEFAULT_WINDOW,BROTLI_PARAM_LGBL"
 "OCK,BROTLI_MIN_INPUT_BLOCK_BITS,BROTLI_MAX_INPUT_BLOCK_BITS,BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING,BROTLI_PAR"
 "AM_SIZE_HINT,BROTLI_PARAM_LARGE_WINDOW,BROTLI_PARAM_NPOSTFIX,BROTLI_PARAM_NDIRECT,BROTLI_DECODER_RESULT_ERROR,BROTLI"
 "_DECODER_RESULT_SUCCESS,BROTLI_DECODER_RESULT_NEEDS_MORE_INPUT,BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT,BROTLI_DECODE"
 "R_PARAM_DISABLE_RING_BUFFER_REALLOCATION,BROTLI_DECODER_PARAM_LARGE_WINDOW,BROTLI_DECODER_NO_ERROR,BROTLI_DECODER_SU"
 "CCESS,BROTLI_DECODER_NEEDS_MORE_INPUT,BROTLI_DECODER_NEEDS_MORE_OUTPUT,BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_NIBBLE,"
 "BROTLI_DECODER_ERROR_FORMAT_RESERVED,BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_META_NIBBLE,BROTLI_DECODER_ERROR_FORMAT_S"
 "IMPLE_HUFFMAN_ALPHABET,BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_SAME,BROTLI_DECODER_ERROR_FORMAT_CL_SPACE,BROTLI_D"
 "ECODER_ERROR_FORMAT_HUFFMAN_SPACE,BROTLI_DECODER_ERROR_FORMAT_CONTEXT_MAP_REPEAT,BROTLI_DECODER_ERROR_FORMAT_BLOCK_L"
 "ENGTH_1,BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_2,BROTLI_DECODER_ERROR_FORMAT_TRANSFORM,BROTLI_DECODER_ERROR_FORMAT"
 "_DICTIONARY,BROTLI_DECODER_ERROR_FORMAT_WINDOW_BITS,BROTLI_DECODER_ERROR_FORMAT_PADDING_1,BROTLI_DECODER_ERROR_FORMA"
 "T_PADDING_2,BROTLI_DECODER_ERROR_FORMAT_DISTANCE,#7070,BROTLI_DECODER_ERROR_FORMAT_BLOCK_SWITCH,BROTLI_DECODER_ERROR"
 "_COMPOUND_DICTIONARY,#7f7f,BROTLI_DECODER_ERROR_DICTIONARY_NOT_SET,BROTLI_DECODER_ERROR_INVALID_ARGUMENTS,BROTLI_DEC"
 "ODER_ERROR_ALLOC_CONTEXT_MODES,BROTLI_DECODER_ERROR_ALLOC_TREE_GROUPS,BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MAP,BROTLI_"
 "DECODER_ERROR_ALLOC_RING_BUFFER_1,BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_2,BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TRE"
 "ES,BROTLI_DECODER_ERROR_UNREACHABLE,#7070,ZSTD_e_continue,ZSTD_e_flush,ZSTD_e_end,ZSTD_fast,ZSTD_dfast,ZSTD_greedy,Z"
 "STD_lazy,ZSTD_lazy2,ZSTD_btlazy2,ZSTD_btopt,ZSTD_btultra,ZSTD_btultra2,ZSTD_c_compressionLevel,ZSTD_c_windowLog,ZSTD"
 "_c_hashLog,ZSTD_c_chainLog,ZSTD_c_searchLog,ZSTD_c_minMatch,ZSTD_c_targetLength,ZSTD_c_strategy,ZSTD_c_enableLongDis"
 "tanceMatching,ZSTD_c_ldmHashLog,ZSTD_c_ldmMinMatch,ZSTD_c_ldmBucketSizeLog,ZSTD_c_ldmHashRateLog,ZSTD_c_contentSizeF"
 "lag,ZSTD_c_checksumFlag,ZSTD_c_dictIDFlag,ZSTD_c_nbWorkers,ZSTD_c_jobSize,ZSTD_c_overlapLog,ZSTD_d_windowLogMax,ZSTD"
 "_CLEVEL_DEFAULT,ZSTD_error_no_error,ZSTD_error_GENERIC,ZSTD_error_prefix_unknown,ZSTD_error_version_unsupported,ZSTD"
 "_error_frameParameter_unsupported,ZSTD_error_frameParameter_windowTooLarge,ZSTD_error_corruption_detected,ZSTD_error"
 "_checksum_wrong,ZSTD_error_literals_headerWrong,ZSTD_error_dictionary_corrupted,ZSTD_error_dictionary_wrong,ZSTD_err"
 "or_dictionaryCreation_failed,ZSTD_error_parameter_unsupported,ZSTD_error_parameter_combination_unsupported,ZSTD_erro"
 "r_parameter_outOfBound,ZSTD_error_tableLog_tooLarge,ZSTD_error_maxSymbolValue_tooLarge,ZSTD_error_maxSymbolValue_too"
 "Small,ZSTD_error_stabilityCondition_notRespected,ZSTD_error_stage_wrong,ZSTD_error_init_missing,ZSTD_error_memory_al"
 "location,ZSTD_error_workSpace_tooSmall,ZSTD_error_dstSize_tooSmall,ZSTD_error_srcSize_wrong,ZSTD_error_dstBuffer_nul"
 "l,ZSTD_error_noForwardProgress_destFull,ZSTD_error_noForwardProgress_inputEmpty,"sv},
};
constexpr Alias kAliases[] = {
{"AsyncGeneratorFunction"sv, "AsyncFunction"sv},
{"BigUint64Array"sv, "BigInt64Array"sv},
{"BigUint64Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Blob"sv, "AbortController"sv},
{"ByteLengthQueuingStrategy"sv, "AbortController"sv},
{"CharacterData"sv, "Attr"sv},
{"CompressionStream"sv, "AbortController"sv},
{"CountQueuingStrategy"sv, "AbortController"sv},
{"CountQueuingStrategy.prototype"sv, "ByteLengthQueuingStrategy.prototype"sv},
{"CryptoKey"sv, "Crypto"sv},
{"CustomElementRegistry"sv, "CSSStyleDeclaration"sv},
{"DOMStringMap"sv, "CSSStyleDeclaration"sv},
{"DOMTokenList"sv, "CSSStyleDeclaration"sv},
{"DataView"sv, "Boolean"sv},
{"DecompressionStream"sv, "AbortController"sv},
{"DecompressionStream.prototype"sv, "CompressionStream.prototype"sv},
{"DisposableStack"sv, "AsyncDisposableStack"sv},
{"DocumentFragment"sv, "Attr"sv},
{"Element"sv, "Attr"sv},
{"FinalizationRegistry"sv, "AbortController"sv},
{"Float32Array"sv, "BigInt64Array"sv},
{"Float32Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Float64Array"sv, "BigInt64Array"sv},
{"Float64Array.prototype"sv, "BigInt64Array.prototype"sv},
{"FormData"sv, "AbortController"sv},
{"Function"sv, "Boolean"sv},
{"GeneratorFunction"sv, "AsyncFunction"sv},
{"GeneratorFunction.prototype"sv, "AsyncGeneratorFunction.prototype"sv},
{"HTMLBodyElement"sv, "HTMLAnchorElement"sv},
{"HTMLButtonElement"sv, "HTMLAnchorElement"sv},
{"HTMLCollection"sv, "CSSStyleDeclaration"sv},
{"HTMLDivElement"sv, "HTMLAnchorElement"sv},
{"HTMLFormElement"sv, "HTMLAnchorElement"sv},
{"HTMLHeadElement"sv, "HTMLAnchorElement"sv},
{"HTMLHeadingElement"sv, "HTMLAnchorElement"sv},
{"HTMLHeadingElement.prototype"sv, "HTMLDivElement.prototype"sv},
{"HTMLHtmlElement"sv, "HTMLAnchorElement"sv},
{"HTMLImageElement"sv, "HTMLAnchorElement"sv},
{"HTMLInputElement"sv, "HTMLAnchorElement"sv},
{"HTMLLIElement"sv, "HTMLAnchorElement"sv},
{"HTMLLabelElement"sv, "HTMLAnchorElement"sv},
{"HTMLParagraphElement"sv, "HTMLAnchorElement"sv},
{"HTMLParagraphElement.prototype"sv, "HTMLDivElement.prototype"sv},
{"HTMLSpanElement"sv, "HTMLAnchorElement"sv},
{"HTMLSpanElement.prototype"sv, "HTMLHeadElement.prototype"sv},
{"HTMLUListElement"sv, "HTMLAnchorElement"sv},
{"HTMLUnknownElement"sv, "HTMLAnchorElement"sv},
{"HTMLUnknownElement.prototype"sv, "HTMLHeadElement.prototype"sv},
{"Headers"sv, "AbortController"sv},
{"History"sv, "CSSStyleDeclaration"sv},
{"IdleDeadline"sv, "CSSStyleDeclaration"sv},
{"InputEvent"sv, "FocusEvent"sv},
{"Int16Array"sv, "BigInt64Array"sv},
{"Int16Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Int32Array"sv, "BigInt64Array"sv},
{"Int32Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Int8Array"sv, "BigInt64Array"sv},
{"Int8Array.prototype"sv, "BigInt64Array.prototype"sv},
{"IntersectionObserver"sv, "CSSStyleDeclaration"sv},
{"Location"sv, "CSSStyleDeclaration"sv},
{"Location.prototype"sv, "DOMStringMap.prototype"sv},
{"Map Iterator.prototype"sv, "Array Iterator.prototype"sv},
{"MouseEvent"sv, "FocusEvent"sv},
{"MutationObserver"sv, "CSSStyleDeclaration"sv},
{"MutationRecord"sv, "CSSStyleDeclaration"sv},
{"NamedNodeMap"sv, "CSSStyleDeclaration"sv},
{"NodeList"sv, "CSSStyleDeclaration"sv},
{"Performance"sv, "BroadcastChannel"sv},
{"PerformanceEntry"sv, "Crypto"sv},
{"PerformanceMeasure"sv, "PerformanceMark"sv},
{"PerformanceMeasure.prototype"sv, "PerformanceMark.prototype"sv},
{"PerformanceObserverEntryList"sv, "Crypto"sv},
{"PerformanceResourceTiming"sv, "PerformanceMark"sv},
{"PromiseRejectionEvent"sv, "ProgressEvent"sv},
{"RangeError"sv, "EvalError"sv},
{"RangeError.prototype"sv, "EvalError.prototype"sv},
{"ReadableByteStreamController"sv, "AbortController"sv},
{"ReadableStreamBYOBReader"sv, "AbortController"sv},
{"ReadableStreamBYOBRequest"sv, "AbortController"sv},
{"ReadableStreamDefaultController"sv, "AbortController"sv},
{"ReadableStreamDefaultReader"sv, "AbortController"sv},
{"ReadableStreamDefaultReader.prototype"sv, "ReadableStreamBYOBReader.prototype"sv},
{"ReferenceError"sv, "EvalError"sv},
{"ReferenceError.prototype"sv, "EvalError.prototype"sv},
{"Request"sv, "AbortController"sv},
{"ResizeObserver"sv, "CSSStyleDeclaration"sv},
{"Scheduler"sv, "CSSStyleDeclaration"sv},
{"Set Iterator.prototype"sv, "Array Iterator.prototype"sv},
{"String Iterator.prototype"sv, "Array Iterator.prototype"sv},
{"SyntaxError"sv, "EvalError"sv},
{"SyntaxError.prototype"sv, "EvalError.prototype"sv},
{"TaskPriorityChangeEvent"sv, "ProgressEvent"sv},
{"Text"sv, "Comment"sv},
{"TextDecoderStream"sv, "AbortController"sv},
{"TextEncoder"sv, "TextDecoder"sv},
{"TextEncoderStream"sv, "AbortController"sv},
{"TransformStream"sv, "AbortController"sv},
{"TransformStreamDefaultController"sv, "AbortController"sv},
{"TypeError"sv, "EvalError"sv},
{"TypeError.prototype"sv, "EvalError.prototype"sv},
{"UIEvent"sv, "ProgressEvent"sv},
{"URIError"sv, "EvalError"sv},
{"URIError.prototype"sv, "EvalError.prototype"sv},
{"Uint16Array"sv, "BigInt64Array"sv},
{"Uint16Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Uint32Array"sv, "BigInt64Array"sv},
{"Uint32Array.prototype"sv, "BigInt64Array.prototype"sv},
{"Uint8ClampedArray"sv, "BigInt64Array"sv},
{"Uint8ClampedArray.prototype"sv, "BigInt64Array.prototype"sv},
{"WeakMap"sv, "Boolean"sv},
{"WeakRef"sv, "AbortController"sv},
{"WeakSet"sv, "Boolean"sv},
{"WritableStream"sv, "AbortController"sv},
{"WritableStreamDefaultController"sv, "AbortController"sv},
{"WritableStreamDefaultWriter"sv, "AbortController"sv},
{"XMLHttpRequest.__proto__"sv, "Worker"sv},
{"assert/strict:strict"sv, "assert/strict:"sv},
{"assert:Assert"sv, "assert/strict:Assert"sv},
{"assert:Assert.prototype"sv, "assert/strict:Assert.prototype"sv},
{"btoa"sv, "atob"sv},
{"buffer:Buffer"sv, "Buffer"sv},
{"buffer:Buffer.prototype"sv, "Buffer.prototype"sv},
{"clearImmediate"sv, "Timeout"sv},
{"clearTimeout"sv, "clearInterval"sv},
{"cluster:Worker"sv, "child_process:ChildProcess"sv},
{"cluster:workers"sv, "cluster:settings"sv},
{"crypto:Decipher"sv, "crypto:Cipher"sv},
{"crypto:Decipheriv"sv, "crypto:Cipheriv"sv},
{"crypto:DiffieHellman"sv, "Timeout"sv},
{"crypto:DiffieHellmanGroup"sv, "Timeout"sv},
{"crypto:Hmac.__proto__"sv, "crypto:Hash.__proto__"sv},
{"crypto:Verify"sv, "crypto:Sign"sv},
{"decodeURIComponent"sv, "decodeURI"sv},
{"dgram:Socket"sv, "child_process:ChildProcess"sv},
{"dns:Resolver.__proto__"sv, "buffer:Blob"sv},
{"encodeURI"sv, "decodeURI"sv},
{"encodeURIComponent"sv, "decodeURI"sv},
{"escape"sv, "decodeURI"sv},
{"eval"sv, "decodeURI"sv},
{"events:EventEmitter"sv, "events:"sv},
{"events:prototype"sv, "events:EventEmitter.prototype"sv},
{"ffi:DynamicLibrary"sv, "diagnostics_channel:BoundedChannel"sv},
{"fs:Dirent"sv, "Immediate"sv},
{"fs:FileWriteStream"sv, "crypto:Sign"sv},
{"fs:ReadStream"sv, "fs:FileReadStream"sv},
{"fs:Stats.__proto__.__proto__"sv, "assert/strict:Assert"sv},
{"fs:WriteStream"sv, "crypto:Sign"sv},
{"fs:realpathSync"sv, "fs:realpath"sv},
{"globalThis.__proto__"sv, "assert:prototype"sv},
{"http:IncomingMessage"sv, "fs:FileReadStream"sv},
{"http:MessageEvent"sv, "http:CloseEvent"sv},
{"http:ServerResponse"sv, "http:ClientRequest"sv},
{"http:validateHeaderValue"sv, "http:validateHeaderName"sv},
{"inspector:DOMStorage"sv, "inspector/promises:DOMStorage"sv},
{"inspector:Network"sv, "inspector/promises:Network"sv},
{"inspector:NetworkResources"sv, "inspector/promises:NetworkResources"sv},
{"inspector:Session"sv, "domain:Domain"sv},
{"inspector:console.__proto__"sv, "cluster:settings"sv},
{"isFinite"sv, "decodeURI"sv},
{"isNaN"sv, "decodeURI"sv},
{"net:Server"sv, "child_process:ChildProcess"sv},
{"net:Stream"sv, "net:Socket"sv},
{"os:hostname"sv, "os:homedir"sv},
{"os:uptime"sv, "os:homedir"sv},
{"parseFloat"sv, "decodeURI"sv},
{"parseInt"sv, "decodeURI"sv},
{"path/posix:posix"sv, "path/posix:"sv},
{"path/posix:win32"sv, "path/posix:"sv},
{"path/win32:"sv, "path/posix:"sv},
{"path/win32:posix"sv, "path/posix:"sv},
{"path/win32:win32"sv, "path/posix:"sv},
{"path:posix"sv, "path:"sv},
{"path:win32"sv, "path:"sv},
{"perf_hooks:PerformanceEntry"sv, "buffer:Blob"sv},
{"perf_hooks:PerformanceMeasure"sv, "perf_hooks:PerformanceMark"sv},
{"perf_hooks:PerformanceMeasure.prototype"sv, "perf_hooks:PerformanceMark.prototype"sv},
{"perf_hooks:PerformanceObserverEntryList"sv, "buffer:Blob"sv},
{"process.stdout"sv, "process.stderr"sv},
{"process:"sv, "process"sv},
{"readline/promises:Readline"sv, "buffer:Blob"sv},
{"readline:Interface.__proto__.__proto__"sv, "events:EventEmitterAsyncResource"sv},
{"readline:promises"sv, "readline/promises:"sv},
{"requestIdleCallback"sv, "requestAnimationFrame"sv},
{"setInterval"sv, "clearInterval"sv},
{"sqlite:Database"sv, "diagnostics_channel:BoundedChannel"sv},
{"sqlite:Statement"sv, "diagnostics_channel:BoundedChannel"sv},
{"sqlite:StatementSync"sv, "sqlite:DatabaseSync"sv},
{"stream/web:ByteLengthQueuingStrategy"sv, "buffer:Blob"sv},
{"stream/web:CompressionStream"sv, "buffer:Blob"sv},
{"stream/web:CountQueuingStrategy"sv, "buffer:Blob"sv},
{"stream/web:CountQueuingStrategy.prototype"sv, "stream/web:ByteLengthQueuingStrategy.prototype"sv},
{"stream/web:DecompressionStream"sv, "buffer:Blob"sv},
{"stream/web:DecompressionStream.prototype"sv, "stream/web:CompressionStream.prototype"sv},
{"stream/web:ReadableByteStreamController"sv, "buffer:Blob"sv},
{"stream/web:ReadableStreamBYOBReader"sv, "buffer:Blob"sv},
{"stream/web:ReadableStreamBYOBRequest"sv, "buffer:Blob"sv},
{"stream/web:ReadableStreamDefaultController"sv, "buffer:Blob"sv},
{"stream/web:ReadableStreamDefaultReader"sv, "buffer:Blob"sv},
{"stream/web:ReadableStreamDefaultReader.prototype"sv, "stream/web:ReadableStreamBYOBReader.prototype"sv},
{"stream/web:ReadableStreamTee"sv, "net:BoundSocket"sv},
{"stream/web:TextDecoderStream"sv, "buffer:Blob"sv},
{"stream/web:TextEncoderStream"sv, "buffer:Blob"sv},
{"stream/web:TransformStream"sv, "buffer:Blob"sv},
{"stream/web:TransformStreamDefaultController"sv, "buffer:Blob"sv},
{"stream/web:WritableStream"sv, "buffer:Blob"sv},
{"stream/web:WritableStreamDefaultController"sv, "buffer:Blob"sv},
{"stream/web:WritableStreamDefaultWriter"sv, "buffer:Blob"sv},
{"stream:Stream"sv, "stream:"sv},
{"stream:Transform"sv, "net:Socket"sv},
{"stream:promises"sv, "stream/promises:"sv},
{"stream:prototype"sv, "stream:Stream.prototype"sv},
{"string_decoder:StringDecoder"sv, "Timeout"sv},
{"sys:MIMEParams"sv, "buffer:Blob"sv},
{"sys:TextDecoder"sv, "Immediate"sv},
{"sys:TextEncoder"sv, "Immediate"sv},
{"test:test"sv, "test:"sv},
{"tls:Server"sv, "http:Server"sv},
{"tty:ReadStream"sv, "tls:TLSSocket"sv},
{"tty:WriteStream"sv, "tls:TLSSocket"sv},
{"unescape"sv, "decodeURI"sv},
{"url:URLPattern"sv, "sqlite:Session"sv},
{"url:URLSearchParams"sv, "Immediate"sv},
{"url:Url"sv, "Timeout"sv},
{"util:"sv, "sys:"sv},
{"util:MIMEParams"sv, "buffer:Blob"sv},
{"util:MIMEParams.prototype"sv, "sys:MIMEParams.prototype"sv},
{"util:MIMEType"sv, "sys:MIMEType"sv},
{"util:MIMEType.prototype"sv, "sys:MIMEType.prototype"sv},
{"util:TextDecoder"sv, "Immediate"sv},
{"util:TextDecoder.prototype"sv, "sys:TextDecoder.prototype"sv},
{"util:TextEncoder"sv, "Immediate"sv},
{"util:TextEncoder.prototype"sv, "sys:TextEncoder.prototype"sv},
{"util:inspect"sv, "sys:inspect"sv},
{"util:promisify"sv, "sys:promisify"sv},
{"util:types"sv, "sys:types"sv},
{"v8:GCProfiler"sv, "buffer:Blob"sv},
{"v8:Serializer.__proto__"sv, "v8:Deserializer.__proto__"sv},
{"wasi:WASI"sv, "buffer:Blob"sv},
{"worker_threads:BroadcastChannel"sv, "perf_hooks:Performance"sv},
{"worker_threads:MessageChannel"sv, "crypto:KeyObject.__proto__"sv},
{"zlib:BrotliDecompress"sv, "zlib:BrotliCompress"sv},
{"zlib:BrotliDecompress.prototype"sv, "zlib:BrotliCompress.prototype"sv},
{"zlib:Deflate.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:DeflateRaw"sv, "zlib:Deflate"sv},
{"zlib:DeflateRaw.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:Gunzip"sv, "zlib:Deflate"sv},
{"zlib:Gunzip.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:Gzip"sv, "zlib:Deflate"sv},
{"zlib:Gzip.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:Inflate"sv, "zlib:Deflate"sv},
{"zlib:Inflate.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:InflateRaw"sv, "zlib:Deflate"sv},
{"zlib:InflateRaw.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:Unzip"sv, "zlib:Deflate"sv},
{"zlib:Unzip.prototype"sv, "zlib:BrotliCompress.prototype.__proto__"sv},
{"zlib:ZipBuffer.__proto__"sv, "diagnostics_channel:BoundedChannel"sv},
{"zlib:ZstdDecompress"sv, "zlib:ZstdCompress"sv},
{"zlib:ZstdDecompress.prototype"sv, "zlib:ZstdCompress.prototype"sv},
};
