// What a library with no C runtime has to bring along, and the choice of vector path.
#include <stddef.h>

#include "api.h"

#ifdef __x86_64__
#include <cpuid.h>

// All of x86-64-v3, which is what the AVX2 library is built for, and a system that saves its
// registers.
int spades_has_avx2(void) {
    enum { BASIC = 1, STRUCTURED = 7, SAVES_YMM = 6 };
    const unsigned extended = 0x80000001;
    const unsigned basic_needs =
        bit_AVX | bit_OSXSAVE | bit_FMA | bit_MOVBE | bit_POPCNT | bit_F16C;
    const unsigned structured_needs = bit_AVX2 | bit_BMI | bit_BMI2;
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;
    if (!__get_cpuid(BASIC, &a, &b, &c, &d) || (c & basic_needs) != basic_needs ||
        !__get_cpuid_count(STRUCTURED, 0, &a, &b, &c, &d) ||
        (b & structured_needs) != structured_needs || !__get_cpuid(extended, &a, &b, &c, &d) ||
        !(c & bit_LZCNT)) {
        return false;
    }
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & SAVES_YMM) == SAVES_YMM;
}
#else
int spades_has_avx2(void) { return false; }
#endif

// NOLINTBEGIN(misc-use-internal-linkage)
#if !__STDC_HOSTED__
// The compiler calls these by itself, for copies that it does not spell out.
typedef char Chunk __attribute__((vector_size(32), aligned(1)));

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    size_t done = 0;
    for (; done + sizeof(Chunk) <= size; done += sizeof(Chunk)) {
        *(Chunk *)((char *)to + done) = *(const Chunk *)((const char *)from + done);
    }
    for (; done < size; done++) {
        ((char *)to)[done] = ((const char *)from)[done];
    }
    return to;
}

// The core's copies never overlap in part, though the compiler cannot always tell.
void *memmove(void *to, const void *from, size_t size) {
    return to == from ? to : memcpy(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
    size_t done = 0;
    for (; done + sizeof(Chunk) <= size; done += sizeof(Chunk)) {
        *(Chunk *)((char *)to + done) = (Chunk){0} + (char)byte;
    }
    for (; done < size; done++) {
        ((char *)to)[done] = (char)byte;
    }
    return to;
}
#endif

// NOLINTEND(misc-use-internal-linkage)

#ifdef _WIN32
// Windows looks for both of these in every library.
const int _fltused = 1;
int DllMainCRTStartup(void) { return true; }
#endif
