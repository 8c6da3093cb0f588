#pragma once

#if defined(__x86_64__) && defined(__GNUC__)
#define MANSUBA_X86_64 1
#else
#define MANSUBA_X86_64 0
#endif

namespace mansuba {

inline bool has_avx2() {
#if MANSUBA_X86_64
  return __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

/// AMD processors before Zen 3 have BMI2, but their PEXT is slower than the portable code.
inline bool has_fast_bmi2() {
#if MANSUBA_X86_64
  return __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("popcnt") && !__builtin_cpu_is("amdfam15h") &&
         !__builtin_cpu_is("amdfam17h");
#else
  return false;
#endif
}

}  // namespace mansuba
