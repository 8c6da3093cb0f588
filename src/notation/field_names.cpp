#include "notation/field_names.hpp"

#include <array>
#include <unordered_map>

#include "mansuba/text.hpp"

namespace mansuba::notation {
namespace {

struct Names {
  Meaning meaning;
  std::string_view names;
  Among among = Among::tags;
};

/// The first that applies holds.
constexpr std::array<Names, 37> all_names{{
    {Meaning::length, "dm par"},
    {Meaning::keys, "bm statedkeys"},
    {Meaning::id, "id"},
    {Meaning::result,
     "record file line status error stoppedby warnings lowerbound upperbound claim nomatewithin "
     "keycount shortest keyssofar never longermate notmatedwithin matedwithin nevermated tree "
     "tries "
     "try variations defences threats setplay obligations cooks solutioncount solutioncountsofar "
     "solutionssofar countoverflow difficulty checkmated stalemated count exactcount routes reason "
     "unreachable part objection writtenkeys writtensolutions illegal conventions quickergame "
     "duals movestomate themesfound thememoves computedsolution duplicateof twinchanges",
     Among::our_columns},
    {Meaning::fen, "fen"},
    {Meaning::stipulation,
     "stip stipulation marks forderung enonce nonc"},  // "énoncé" by its ASCII letters
    {Meaning::solution, "pv solution statedsolution"},
    {Meaning::avoided, "am"},
    {Meaning::help_plies, "hm"},
    {Meaning::within, "within"},
    {Meaning::rating, "rating"},
    {Meaning::themes, "themes"},
    {Meaning::solutions, "solutions intendedsolutions"},
    {Meaning::twins,
     "twin twins twina twinb twinc twind twine twinf zwilling zwillinge jumeau jumeaux"},
    {Meaning::duplex, "duplex"},
    {Meaning::half_duplex, "halfduplex"},
    {Meaning::conditions,
     "cond condition conditions fairy fairycondition fairyconditions bedingung bedingungen"},
    {Meaning::options, "option options"},
    {Meaning::author, "author authors composer"},
    {Meaning::source, "source"},
    {Meaning::halfmove_clock, "hmvc"},
    {Meaning::move_number, "fmvn"},
    {Meaning::version, "problemformat"},
    {Meaning::result, "verdict"},
    {Meaning::tour, "rules targets end endbeside ordered avoidattacked"},
    {Meaning::conditions, "variant", Among::columns},
    {Meaning::id, "puzzleid problemid n no nr number", Among::columns},
    {Meaning::fen, "fens fenstring fencode startfen initialfen puzzlefen", Among::columns},
    {Meaning::turn, "turn side sidetomove tomove first color colour", Among::columns},
    {Meaning::title, "title name event description caption type category genre task goal",
     Among::columns},
    {Meaning::themes, "theme tags", Among::columns},
    {Meaning::length, "matein mate stated", Among::columns},
    {Meaning::mated_in, "matedin", Among::columns},
    {Meaning::keys, "key keys bestmove", Among::columns},
    {Meaning::solution, "line answer", Among::columns},
    {Meaning::moves, "moves", Among::columns},
    {Meaning::tour, "board", Among::our_columns},
}};

}  // namespace

Meaning meaning_of(std::string_view name, Among among) {
  std::string letters;
  for (const char c : name) {
    if (is_digit(c) && among == Among::tags) return Meaning::none;
    if (is_letter(c) || is_digit(c)) letters += to_lower(c);
  }
  static const auto by_name = [] {
    std::unordered_map<std::string_view, std::array<Meaning, 3>> all;
    for (auto known = all_names.rbegin(); known != all_names.rend(); ++known) {
      for (const std::string_view word : split_words(known->names))
        std::fill(all[word].begin() + static_cast<int>(known->among), all[word].end(),
                  known->meaning);
    }
    return all;
  }();
  const auto known = by_name.find(letters);
  return known == by_name.end() ? Meaning::none : known->second[static_cast<int>(among)];
}

}  // namespace mansuba::notation
