#pragma once

#include <array>
#include <string_view>

#include "mansuba/text.hpp"

namespace mansuba::diagram {

inline constexpr double glyph_width = 6;
inline constexpr double glyph_height = 10;

/// The pen strokes of a digit or a letter, so that a diagram needs no font.
constexpr std::string_view glyph_path(char letter) {
  constexpr std::array<std::string_view, 10> digits{
      "M3 0Q.3 0 .3 5T3 10T5.7 5T3 0",
      "M1 2L3.5 0V10",
      "M.4 2.4C.6-.8 5.6-.8 5.6 2.6Q5.6 4.8 .3 10H5.8",
      "M.5 1.4C2-.9 5.5 0 5.4 2.4Q5.3 4.7 2.4 4.7Q5.8 4.7 5.7 7.4C5.6 10.4 1.4 10.8 .2 8.4",
      "M4.6 10V0L0 7H6",
      "M5.3 0H1.1L.6 4.6C3 3 5.8 4.2 5.8 6.9C5.8 10.4 1.4 10.9 .3 8.5",
      "M5 .3Q.3-.6 .3 6.8A2.7 3.1 0 1 0 .3 6.7",
      "M.2 0H5.8L2 10",
      "M3 4.6A2.3 2.3 0 1 1 3.1 4.6A2.7 2.7 0 1 1 3 4.6",
      "M1 9.7Q5.7 10.6 5.7 3.2A2.7 3.1 0 1 0 5.7 3.3",
  };
  constexpr std::array<std::string_view, 26> capitals{
      "M-.4 10L3 0L6.4 10M.8 7H5.2",
      "M.4 4.7H3C6.2 4.7 6.2 0 3 0H.4V10H3.2C6.8 10 6.8 4.7 3 4.7",
      "M6 1.5C3.6-1.4-.2 0-.2 5S3.6 11.4 6 8.5",
      "M.2 0V10H2C7.6 10 7.6 0 2 0z",
      "M5.6 0H.6V10H5.6M.6 4.8H4.8",
      "M5.6 0H.8V10M.8 4.8H4.8",
      "M5.9 1.4C3.4-1.3-.3 0-.3 5C-.3 11.4 6.2 11.2 6.2 7V5.4H3.4",
      "M.2 0V10M5.8 0V10M.2 4.8H5.8",
      "M3 0V10M1 0H5M1 10H5",
      "M5 0V7C5 11 .6 10.8 .4 7.8",
      "M.5 0V10M5.7 0L.5 6M2.4 4.2L6 10",
      "M.8 0V10H5.8",
      "M-.4 10V0L3 7L6.4 0V10",
      "M.1 10V0L5.9 10V0",
      "M3 0A3.6 5 0 1 0 3.1 0",
      "M.6 10V0H3C6.8 0 6.8 5.8 3 5.8H.6",
      "M3 0A3.6 5 0 1 0 3.1 0M3.6 7L6.4 10.6",
      "M.5 10V0H3C6.6 0 6.6 5.4 3 5.4H.5M3 5.4L5.9 10",
      "M5.5 1.3C3.6-1 .4 0 .5 2.4C.6 5.4 5.8 4.2 5.7 7.5C5.6 10.4 1.6 10.8 .2 8.4",
      "M-.2 0H6.2M3 0V10",
      "M.2 0V6.6C.2 11.1 5.8 11.1 5.8 6.6V0",
      "M-.3 0L3 10L6.3 0",
      "M-.9 0L1 10L3 2.5L5 10L6.9 0",
      "M0 0L6 10M6 0L0 10",
      "M-.2 0L3 5.4L6.2 0M3 5.4V10",
      "M.4 0H5.7L.2 10H5.9",
  };
  constexpr std::array<std::string_view, 26> small_letters{
      "M5.5 3.2V10M5.5 5C4 1.9 .3 3 .3 6.6S4 11.3 5.5 8.2",
      "M.5 0V10M.5 5C2 1.9 5.7 3 5.7 6.6S2 11.3 .5 8.2",
      "M5.3 4.2C3.6 2.2 .5 3.2 .5 6.6S3.6 11 5.3 9",
      "M5.5 0V10M5.5 5C4 1.9 .3 3 .3 6.6S4 11.3 5.5 8.2",
      "M.4 6.5H5.6C5.6 2.1 .4 2.1 .4 6.6C.4 10.2 3.6 10.8 5.3 9.1",
      "M5.2 .2Q2.4-.6 2.4 2.4V10M.6 3.6H4.8",
      "M5.5 3.2V10C5.5 13.4 2 13.4 .9 12M5.5 5C4 1.9 .3 3 .3 6.4S4 10.8 5.5 7.8",
      "M.6 0V10M.6 5.4C1.6 2.4 5.4 2.4 5.4 5.6V10",
      "M3 3.6V10M3 .5V.7",
      "M3.6 3.6V11Q3.6 13.2 1.4 12.8M3.6 .5V.7",
      "M.8 0V10M5.2 3.2L.8 7.4M2.6 5.9L5.5 10",
      "M3 0V10",
      "M-.6 3.2V10M-.6 5C0 2.6 3 2.6 3 5.2V10M3 5C3.6 2.6 6.6 2.6 6.6 5.2V10",
      "M.6 3.2V10M.6 5.4C1.6 2.4 5.4 2.4 5.4 5.6V10",
      "M3 3.2A2.8 3.4 0 1 0 3.1 3.2",
      "M.5 3.2V13M.5 5C2 1.9 5.7 3 5.7 6.6S2 11.3 .5 8.2",
      "M5.5 3.2V13M5.5 5C4 1.9 .3 3 .3 6.6S4 11.3 5.5 8.2",
      "M1.4 3.2V10M1.4 6Q2.4 2.8 5.2 3.3",
      "M5 4C3.4 2.6 .9 3.2 1 4.9C1.1 7 5.3 6.1 5.2 8.3C5.1 10.3 2.2 10.5 .7 9",
      "M2.4 1V8Q2.4 10.5 5 9.8M.6 3.4H4.8",
      "M5.4 3.2V10M5.4 7.8C4.4 10.8 .6 10.8 .6 7.6V3.2",
      "M.3 3.2L3 10L5.7 3.2",
      "M-.8 3.2L1.1 10L3 4.4L4.9 10L6.8 3.2",
      "M.5 3.2L5.5 10M5.5 3.2L.5 10",
      "M.3 3.2L3.1 9.8M5.7 3.2L2.4 11.8Q1.9 13.2 .6 12.9",
      "M.7 3.2H5.3L.6 10H5.5",
  };
  constexpr std::string_view signs = ",-:=()&";
  constexpr std::array<std::string_view, 7> sign_paths{
      "M2.4 9.6L1.6 12",
      "M1 6H5",
      "M3 3.6V3.8M3 9.6V9.8",
      "M.5 4.5H5.5M.5 7.5H5.5",
      "M4.5-.5Q.5 5 4.5 11",
      "M1.5-.5Q5.5 5 1.5 11",
      "M6 10L1.6 3.4C0 0 5-.8 4.2 2.4C3.6 4.6 .2 5 .2 7.8C.4 11 5 10.6 5.8 5.6"};
  if (contains(signs, letter)) return sign_paths[signs.find(letter)];
  if (is_lower(letter)) return small_letters[letter - 'a'];
  if (is_digit(letter)) return digits[letter - '0'];
  return is_upper(letter) ? capitals[letter - 'A'] : "";
}

}  // namespace mansuba::diagram
