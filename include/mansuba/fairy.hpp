// Example:
//   const Role hopper = *fairy::role_coded("G");
//   assert(fairy::man_of(hopper)->name == "grasshopper" && fairy::man_of(hopper)->betza == "gQ");
//   assert(fairy::code_of(hopper, 2) == "S");  // in French
#pragma once

#include <array>
#include <optional>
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

inline constexpr auto conditions = std::to_array<Condition>({
    {"Circe", "circe circé цирце", "",
     "A captured man is reborn on his home square, if that is empty."},
    {"Circe RexInclusive", "circe circé", "rexinclusive rexinclusiv rexinclusif rexincl ri",
     "As Circe, for kings too. A king is in check only while he could not be reborn."},
    {"MirrorCirce", "mirrorcirce spiegelcirce circemalefique circemirror circespiegel", "",
     "As Circe, but on the home square that he would have as a man of the other side."},
    {"PWC", "pwc platzwechselcirce platzwechsel circeechange", "",
     "A captured man is reborn on the square that his captor has left. A pawn that comes to his "
     "last rank is promoted, as the captor's side chooses."},
    {"AntiCirce", "anticirce anticircé", "",
     "The captor, even a king, is reborn on his own home square. If that is not empty, he cannot "
     "capture. This is type Calvet."},
    {"AntiCirce Calvet", "anticirce anticircé", "calvet typecalvet typcalvet",
     "As AntiCirce. A man may capture on his own home square."},
    {"AntiCirce Cheylan", "anticirce anticircé", "cheylan typecheylan typcheylan",
     "As AntiCirce, but no man may capture on his own home square."},
    {"MarsCirce", "marscirce circemartien", "",
     "To capture, a man first goes to his home square, which must be empty, and captures from "
     "there."},
    {"AndernachChess", "andernachchess andernach andernachschach echecsandernach", "",
     "A man that captures changes colour, unless he is royal or neutral."},
    {"AntiAndernachChess",
     "antiandernachchess antiandernach antiandernachschach echecsantiandernach", "",
     "A man that moves without capturing changes colour, unless he is royal or neutral."},
    {"Masand", "masand", "",
     "When the man that moves gives check himself, all that he attacks or guards changes colour, "
     "except for royal and neutral men."},
    {"EinsteinChess", "einsteinchess einstein einsteinschach echecseinstein", "",
     "A man that captures goes one step up the order P, S, B, R, Q, and one that moves without "
     "capturing one step down. No pawn is promoted. From his first rank a pawn goes up to three "
     "squares, and can be taken en passant on each that he passes."},
    {"Take&MakeChess", "take&makechess take&make takeandmake take&makeschach take&makeechecs t&m",
     "",
     "After a capture the captor goes on with a non-capturing move of the man that he took. If "
     "there is none, he cannot capture. A pawn may not end on his first rank. Checks are as "
     "usual."},
    {"Madrasi", "madrasi мадраси", "",
     "A man that is attacked by an enemy of his own kind can neither move nor give check. Royal "
     "men are exempt."},
    {"Madrasi RexInclusive", "madrasi", "rexinclusive rexinclusiv rexinclusif rexincl ri",
     "As Madrasi, for royal men too."},
    {"Isardam", "isardam", "",
     "No move, not even the capture of a king, may leave a man attacked by an enemy of his own "
     "kind. Royal men are exempt."},
    {"Patrouille", "patrouille patrol patrolchess patrouilleschach", "",
     "A man captures and gives check only while one of his own side guards him."},
    {"KoeKo", "koeko köko", "",
     "Every move, even the capture of a king, must end next to another man."},
    {"GridChess", "gridchess grid gitterschach grille", "",
     "The board is cut into 16 cells of 2 x 2 squares, and every move must leave its cell."},
    {"AnnanChess", "annanchess annan annanschach annanechecs", "",
     "A man that has one of his own side right behind him moves as that man does."},
    {"TransmutedKings",
     "transmutedkings transmutingkings transmutierendekoenige transmutierendekönige roistransmutes",
     "", "A king in check moves only as the men that give the check."},
    {"Maximummer", "maximummer laengstzueger längstzüger maximum", "",
     "As BlackMaximummer, for the side that has Black's role. Where that side plays a series, it "
     "binds the other."},
    {"BlackMaximummer", "blackmaximummer schwarzerlaengstzueger schwarzerlängstzüger noirmaximum",
     "",
     "Black must make one of the longest legal moves, measured between the centres of the "
     "squares. Castling counts 4 or 5. Checks are as usual."},
    {"WhiteMaximummer", "whitemaximummer weisserlaengstzueger weißerlängstzüger blancmaximum", "",
     "The same for White."},
});

}  // namespace mansuba::fairy
