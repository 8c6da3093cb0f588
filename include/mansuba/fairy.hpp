// Example:
//   const Role hopper = *fairy::role_coded("G");
//   assert(fairy::man_of(hopper)->name == "grasshopper" && fairy::man_of(hopper)->betza == "gQ");
//   assert(fairy::code_of(hopper, 2) == "S");  // in French
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mansuba/piece.hpp"

/// The men and conditions of fairy chess. docs/fairy.md is made from these tables.
namespace mansuba::fairy {

struct Man {
  std::string_view family;
  /// Popeye's: English, and then German and French unless all three are the same.
  std::string_view codes;
  std::string_view name;
  /// How it moves. Empty for a man that the problem must define.
  std::string_view betza;
  /// A diagram shows this figure, turned, if no other fairy man has taken it.
  Role figure;
};

/// Their roles follow `Role::king`, in this order.
inline constexpr auto men = std::to_array<Man>({
    {"Leapers", "WE WE VI", "wazir", "W", Role::rook},
    {"Leapers", "FE", "fers", "F", Role::bishop},
    {"Leapers", "DA", "dabbaba", "D", Role::rook},
    {"Leapers", "AL", "alfil", "A", Role::bishop},
    {"Leapers", "Z", "zebra", "Z", Role::knight},
    {"Leapers", "CA CA CH", "camel", "C", Role::knight},
    {"Leapers", "GI", "giraffe", "(1,4)", Role::knight},
    {"Leapers", "AN", "antelope", "(3,4)", Role::knight},
    {"Leapers", "BU", "root-25 leaper", "(0,5)(3,4)", Role::bishop},
    {"Leapers", "RF WF CC", "root-50 leaper", "(5,5)(1,7)", Role::rook},
    {"Leapers", "15", "1:5 leaper", "(1,5)", Role::knight},
    {"Leapers", "16", "1:6 leaper", "(1,6)", Role::knight},
    {"Leapers", "24", "2:4 leaper", "(2,4)", Role::knight},
    {"Leapers", "25", "2:5 leaper", "(2,5)", Role::knight},
    {"Leapers", "35", "3:5 leaper", "(3,5)", Role::knight},
    {"Leapers", "36", "3:6 leaper", "(3,6)", Role::knight},
    {"Leapers", "37", "3:7 leaper", "(3,7)", Role::knight},
    {"Leapers", "GN GN G", "gnu", "NC", Role::knight},
    {"Leapers", "BI", "bison", "CZ", Role::knight},
    {"Leapers", "OK", "okapi", "NZ", Role::knight},
    {"Leapers", "SQ EI EC", "squirrel", "DNA", Role::knight},
    {"Leapers", "ZE", "zebu", "C(1,4)", Role::knight},
    {"Leapers", "EK EK RE", "erlking", "K", Role::queen},
    {"Leapers", "DU DU PI", "dummy", "(0,0)", Role::pawn},
    {"Riders", "N", "nightrider", "NN", Role::knight},
    {"Riders", "CR CR CN", "camelrider", "CC", Role::knight},
    {"Riders", "ZR ZR ZN", "zebrarider", "ZZ", Role::knight},
    {"Riders", "GR GR GN", "gnurider", "NNCC", Role::knight},
    {"Riders", "WR WR VS", "wazirrider", "WW", Role::rook},
    {"Riders", "FR FR FS", "fersrider", "FF", Role::bishop},
    {"Riders", "RO", "rose", "qN", Role::knight},
    {"Compounds", "AM", "amazon", "QN", Role::queen},
    {"Compounds", "EM KN IM", "empress", "RN", Role::rook},
    {"Compounds", "PR", "princess", "BN", Role::bishop},
    {"Compounds", "WA WA V", "waran", "RNN", Role::rook},
    {"Compounds", "ET ET EL", "elephant", "QNN", Role::queen},
    {"Compounds", "DR", "dragon", "NmfWcfF", Role::knight},
    {"Hoppers", "G G S", "grasshopper", "gQ", Role::queen},
    {"Hoppers", "RH TH ST", "rookhopper", "gR", Role::rook},
    {"Hoppers", "BH LH SF", "bishophopper", "gB", Role::bishop},
    {"Hoppers", "NH NH SN", "nightriderhopper", "gNN", Role::knight},
    {"Hoppers", "CH CH SC", "camelriderhopper", "gCC", Role::knight},
    {"Hoppers", "ZH ZH SZ", "zebrariderhopper", "gZZ", Role::knight},
    {"Hoppers", "GH GH SG", "gnuriderhopper", "gNNgCC", Role::knight},
    {"Hoppers", "KH KH SR", "kinghopper", "gK", Role::queen},
    {"Hoppers", "KP SH SV", "knighthopper", "gN", Role::knight},
    {"Hoppers", "CG KG SA", "contragrasshopper", "pK", Role::queen},
    {"Hoppers", "G2 G2 S2", "grasshopper-2", "g2Q", Role::queen},
    {"Hoppers", "G3 G3 S3", "grasshopper-3", "g3Q", Role::queen},
    {"Hoppers", "KA", "kangaroo", "ggQ", Role::queen},
    {"Hoppers", "M EL E", "moose", "gt1Q", Role::queen},
    {"Hoppers", "EA AD AI", "eagle", "gt2Q", Role::queen},
    {"Hoppers", "SW SP M", "sparrow", "gt3Q", Role::queen},
    {"Hoppers", "EQ EQ EA", "equihopper", "eQ", Role::queen},
    {"Hoppers", "NE NE EQ", "nonstop equihopper", "eK", Role::queen},
    {"Lions", "LI", "lion", "pQ", Role::queen},
    {"Lions", "RL TL TL", "rook-lion", "pR", Role::rook},
    {"Lions", "BL LL FL", "bishop-lion", "pB", Role::bishop},
    {"Lions", "NL", "nightrider-lion", "pNN", Role::knight},
    {"Locusts", "L H L", "locust", "lQ", Role::queen},
    {"Locusts", "LR HT LT", "rook-locust", "lR", Role::rook},
    {"Locusts", "LB HL LF", "bishop-locust", "lB", Role::bishop},
    {"Locusts", "LN HN LN", "nightrider-locust", "lNN", Role::knight},
    {"Marine men", "SI", "siren", "mQlQ", Role::queen},
    {"Marine men", "TR", "triton", "mRlR", Role::rook},
    {"Marine men", "ND ND NE", "nereid", "mBlB", Role::bishop},
    {"Chinese men", "LE", "leo", "mQcpQ", Role::queen},
    {"Chinese men", "PA", "pao", "mRcpR", Role::rook},
    {"Chinese men", "VA", "vao", "mBcpB", Role::bishop},
    {"Chinese men", "NA", "nao", "mNNcpNN", Role::knight},
    {"Chinese men", "MA", "mao", "nN", Role::knight},
    {"Chinese men", "MO", "moa", "dN", Role::knight},
    {"Pawns", "BP BB PB", "Berolina pawn", "mfFcfW", Role::pawn},
    {"Own men", "X", "own man X", "", Role::queen},
    {"Own men", "Y", "own man Y", "", Role::rook},
    {"Own men", "U", "own man U", "", Role::bishop},
});

constexpr Role role_at(std::size_t index) {
  return static_cast<Role>(static_cast<std::size_t>(Role::king) + 1 + index);
}
/// Null for an orthodox man, and for one that the table lacks.
constexpr const Man* man_of(Role role) {
  return role > Role::king && role < role_at(men.size())
             ? &men[static_cast<std::size_t>(role) - static_cast<std::size_t>(role_at(0))]
             : nullptr;
}

/// Whether he is promoted, and takes and is taken en passant.
constexpr bool is_pawn(Role role) {
  return role == Role::pawn || (man_of(role) != nullptr && man_of(role)->family == "Pawns");
}

/// Popeye's code for any man, in English (0), German (1) or French (2). The knight is S or C, and N
/// is the nightrider.
std::string_view code_of(Role role, std::size_t dialect = 0);
/// The reverse, from letters of either case. NN is the nightrider too.
std::optional<Role> role_coded(std::string_view code, std::size_t dialect = 0);
/// Its colour, "r" if it is royal, and its code: "wG", "nP", "brCA".
std::string token_of(Piece piece, std::size_t dialect = 0);
/// The reverse.
std::optional<Piece> piece_of(std::string_view token, std::size_t dialect = 0);
/// "white grasshopper", "neutral royal bishop".
std::string name_of(Piece piece);

/// Betza's notation in words: "leaps (1,2); rides (0,1)". Throws `InputError`.
std::string in_words(std::string_view betza);

struct Condition {
  /// Popeye's, in English.
  std::string_view name;
  /// How people write its first word and its second, if it has one: in lower case, and with the
  /// words of one name run together.
  std::string_view spellings;
  std::string_view type_spellings;
  std::string_view rule;
};

/// Each is defined beside its rule, in a file of src/fairy/conditions/.
std::span<const Condition* const> conditions();

}  // namespace mansuba::fairy
