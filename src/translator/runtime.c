#include "translator/runtime.h"

#include "translator/script.h"

// A function returns an i64's low half, and leaves the other in `high`. These are all `var`, which
// an interpreter reads without checking that it has been set.
static const char NAMES[] = "var{abs,ceil,clz32,floor,fround,imul,max,min,round,sqrt,trunc}=Math;"
                            "var high=0,table=[],exported={};"
                            "function trap(){throw Error('The core trapped')}";

static const char MEMORY[] =
    "var memory={},pages=0,mostPages=32767,I8,U8=[],I16,U16,I32,F32,F64,bytes;"
    "function grow(more){"
    "if(pages+more>mostPages)return -1;"
    "try{var buffer=new ArrayBuffer((pages+more)*65536)}catch{return -1}"
    "new Uint8Array(buffer).set(U8);"
    "I8=new Int8Array(buffer);U8=new Uint8Array(buffer);"
    "I16=new Int16Array(buffer);U16=new Uint16Array(buffer);I32=new Int32Array(buffer);"
    "F32=new Float32Array(buffer);F64=new Float64Array(buffer);bytes=new DataView(buffer);"
    "memory.buffer=buffer;pages+=more;"
    "return pages-more}"
    "function putData(address,text){"
    "for(var i=0;i<text.length;i++)U8[address+i]=text.charCodeAt(i)}";

static const char BITS[] = "function ctz32(x){return x?31-clz32(x&-x):32}"
                           "function popcount(x){"
                           "x=x-(x>>>1&0x55555555)|0;"
                           "x=(x&0x33333333)+(x>>>2&0x33333333)|0;"
                           "return imul(x+(x>>>4)&0x0f0f0f0f,0x01010101)>>>24}";

// Long division, a bit at a time. The quotient's bits enter the dividend as its own leave.
static const char DIVISION[] =
    "function divide(low,top,byLow,byTop,wantsRest){"
    "byLow>>>=0;byTop>>>=0;"
    "for(var restLow=0,restTop=0,step=0;step<64;step++){"
    "restTop=restTop*2+(restLow>>>31);restLow=(restLow<<1|top>>>31)>>>0;"
    "top=top<<1|low>>>31;low<<=1;"
    "if(restTop===byTop?restLow>=byLow:restTop>byTop){"
    "restTop-=byTop+(restLow<byLow?1:0);restLow=restLow-byLow>>>0;low|=1}}"
    "high=wantsRest?restTop|0:top;"
    "return wantsRest?restLow|0:low}"
    "function negateIf(wanted,low,top){"
    "high=wanted?~top+(low?0:1)|0:top;"
    "return wanted?-low|0:low}"
    "function divideSigned(low,top,byLow,byTop,wantsRest){"
    "var isNegative=(wantsRest?top:top^byTop)<0;"
    "low=negateIf(top<0,low,top);top=high;"
    "byLow=negateIf(byTop<0,byLow,byTop);"
    "low=divide(low,top,byLow,high,wantsRest);"
    "return negateIf(isNegative,low,high)}";

// roundToF32 folds the bits that a double would lose into one, so that the number is rounded once.
static const char FLOATS[] =
    "var scratch=new DataView(new ArrayBuffer(8));"
    "function bitsOfF32(x){scratch.setFloat32(0,x);return scratch.getInt32(0)}"
    "function bitsOfF64(x,half){scratch.setFloat64(0,x);return scratch.getInt32(half?0:4)}"
    "function f32OfBits(bits){scratch.setInt32(0,bits);return scratch.getFloat32(0)}"
    "function f64OfBits(low,top){"
    "scratch.setInt32(0,top);scratch.setInt32(4,low);return scratch.getFloat64(0)}"
    "function nearest(x){return abs(x%1)===.5?2*round(x/2):round(x)}"
    "function roundToF32(low,top){"
    "if(abs(top)>=0x200000&&low&0x7ff)low=low&~0x7ff|0x800;"
    "return fround(top*4294967296+(low>>>0))}";

void emit_runtime(void) {
    emit(NAMES);
    emit(MEMORY);
    emit(BITS);
    emit(DIVISION);
    emit(FLOATS);
}
