#include <algorithm>
#include <array>

#include "model/written_move.hpp"
#include "notation/pgn.hpp"
#include "notation/san.hpp"
#include "read/draft.hpp"
#include "read/format.hpp"

namespace mansuba::read {
namespace {

using notation::PgnGame;
using notation::tag_value;

constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

bool is_other_variant(const notation::Tags& tags) {
  const std::string variant = lowercase(join(split_words(tag_value(tags, "Variant")), ""));
  return !variant.empty() && !is_one_of(variant, "standard chess normal classical fromposition");
}

std::nullopt_t skip_variant(const notation::Tags& tags, Origin& origin) {
  origin.warnings.push_back(
      concat("skipped a game of the variant ", quote(tag_value(tags, "Variant"))));
  return std::nullopt;
}

std::string_view start_of(const notation::Tags& tags) {
  const std::string_view fen = tag_value(tags, "FEN");
  if (fen.empty() && tag_value(tags, "SetUp") == "1")
    throw InputError("the game has SetUp \"1\" but no FEN tag");
  return fen.empty() ? initial_fen : fen;
}

/// The moves as written, up to any fault in the text.
struct MainLine {
  std::vector<std::string_view> words;
  std::optional<InputError> fault;

  explicit MainLine(PgnGame& game) {
    words.reserve(128);
    try {
      while (const auto word = game.next_move()) {
        if (words.size() == Game::max_plies)
          game.fail(concat("the game is past the limit of ", Game::max_plies, " plies"));
        words.push_back(*word);
      }
    } catch (const InputError& error) {
      fault = error;
    }
  }
};

void read_tag(const notation::Tag& tag, Draft& draft) {
  using notation::Meaning;
  const std::string name = lowercase(tag.name);
  const Meaning meaning = meaning_of(name, notation::Among::tags);
  if (is_one_of(name, "fen setup") || tag.value.empty() || tag.value == "?") return;
  if (meaning != Meaning::none && meaning != Meaning::id)
    return draft.add(meaning, {tag.name, tag.value});
  if (name != "part")
    draft.add_title(tag.value, is_one_of(name, "round board id") ? Draft::Title::id
                               : name == "event"                 ? Draft::Title::name
                                                                 : Draft::Title::other);
  if (name != "event") draft.keep({tag.name, tag.value});
}

bool is_proof_game(const notation::Tags& tags, const ReadOptions& options) {
  const std::string stated =
      options.stipulation.value_or(std::string(tag_value(tags, "Stipulation")));
  const auto phrase = read_phrase(stated, problem::Setting::field);
  return phrase.stipulation && is_proof_game(*phrase.stipulation);
}

/// A proof game is written as any game is. Its diagram is in a tag, or else is where it ends.
std::string diagram_of(const notation::Tags& tags, const MainLine& written,
                       const ReadOptions& options, Origin& origin) {
  if (!tag_value(tags, "Diagram").empty()) return std::string(tag_value(tags, "Diagram"));
  CountedPosition end = read_position(initial_fen);
  const notation::Line line =
      notation::read_line(end.position, written.words, options.language, origin.warnings);
  if (line.fault != notation::MoveFault::none)
    throw InputError(describe(line.fault, written.words[line.moves.size()]));
  for (const Move move : line.moves) end.play(move);
  return to_fen(end.position);
}

std::optional<Record> to_puzzle(PgnGame& game, std::size_t number, const ReadOptions& options,
                                Origin& origin) {
  const notation::Tags& tags = game.tags();
  origin.id = tag_value(tags, "Event");
  if (is_other_variant(tags) && tag_value(tags, "Stipulation").empty() && !options.stipulation)
    return skip_variant(tags, origin);
  const bool has_start = !tag_value(tags, "FEN").empty() || tag_value(tags, "SetUp") == "1";
  const bool is_whole_game = start_of(tags) == initial_fen && is_proof_game(tags, options);
  if (!has_start && !is_whole_game) {
    if (const auto word = tags.empty() ? game.next_move() : std::nullopt;
        word && !notation::looks_like_move(*word)) {
      origin.warnings.push_back(
          concat("skipped text that is no game, which starts ", quote(*word)));
    } else if (number == 1) {
      origin.warnings.emplace_back(
          "games without a FEN tag are skipped; scan finds the mates in games");
    }
    return std::nullopt;
  }
  const auto skip = [&origin](std::string_view stipulation) {
    origin.warnings.push_back(concat("skipped, as ", quote(stipulation),
                                     " is not a direct mate; test it with mansuba solve"));
    return std::nullopt;
  };
  if (const std::string_view stated = tag_value(tags, "Stipulation");
      options.skips_all_but_mates && !stated.empty() && !parse_integer(stated) &&
      !read_phrase(stated, problem::Setting::title).stipulation)
    return skip(stated);
  Draft draft(options, origin);
  draft.puzzle().claims.movetext = game.movetext();
  const MainLine line(game);
  const std::string fen =
      is_whole_game ? diagram_of(tags, line, options, origin) : std::string(start_of(tags));
  draft.place(notation::split_whole_fen(fen));
  for (const notation::Tag& tag : tags) {
    if (!is_whole_game || !is_same_ignoring_case(tag.name, "Diagram")) read_tag(tag, draft);
  }
  if (is_other_variant(tags)) draft.add_condition(tag_value(tags, "Variant"));
  if (std::string_view comment = trim(draft.puzzle().claims.movetext); take_prefix(comment, "{"))
    draft.add_remark(trim(take_until(comment, '}')));
  if (line.fault) throw InputError(*line.fault);
  Record record = draft.finish();
  const problem::Stipulation& stipulation =
      std::get<ChessPuzzle>(record.puzzle).problem.stipulation;
  if (options.skips_all_but_mates && !is_direct_mate(stipulation))
    return skip(to_string(stipulation));
  return record;
}

std::optional<Record> to_game(PgnGame& pgn, std::size_t number, const ReadOptions& options,
                              Origin& origin) {
  if (is_other_variant(pgn.tags())) return skip_variant(pgn.tags(), origin);
  const CountedPosition start = read_position(start_of(pgn.tags()), &origin.warnings);
  Game game{number, std::string(tag_value(pgn.tags(), "White")),
            std::string(tag_value(pgn.tags(), "Black")), start.position, start.counters};
  MainLine written(pgn);
  notation::Line line =
      notation::read_line(game.start, written.words, options.language, origin.warnings);
  game.moves = std::move(line.moves);
  if (line.fault != notation::MoveFault::none) {
    const std::string_view word = written.words[game.moves.size()];
    written.fault.emplace(describe(line.fault, word), pgn.line_of(word));
  }
  if (written.fault) {
    game.fault.emplace(
        concat("game ", number, ", ply ", game.moves.size() + 1, ": ", written.fault->what()),
        written.fault->line());
    if (line.fault == notation::MoveFault::ambiguous_language)
      game.fault = game.fault->advising("give --language");
  }
  Record record{.puzzle = std::move(game)};
  record.notes.reserve(pgn.tags().size());
  for (notation::Tag& tag : pgn.tags())
    record.notes.push_back({std::move(tag.name), std::move(tag.value)});
  return record;
}

/// The first move of text without tags, after any comments.
std::optional<std::string> first_move(const Preview& preview) {
  if (preview.front().starts_with('<')) return std::nullopt;  // markup would pass for comments
  std::string text;
  for (const std::string& line : preview) text += line.starts_with('%') ? "" : line + '\n';
  try {
    const notation::GameText cut{std::move(text)};
    const auto word = PgnGame(cut).next_move();
    return word ? std::optional<std::string>(*word) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Evidence shows_pgn(const Preview& preview, Subject subject) {
  const bool is_for_games = subject == Subject::game;
  if (is_for_games &&
      (preview.front() == "*" || notation::looks_like_move(first_move(preview).value_or(""))))
    return 0;
  const Evidence tags = first_line_where(preview, [](std::string_view line) {
    return notation::is_tag_line(trim(line.substr(line.starts_with('{') ? line.find('}') + 1 : 0)));
  });
  if (tags || is_for_games) return tags;
  // Moves without tags must open a game, or they would be a solution that has lost its position.
  const std::string move = first_move(preview).value_or("");
  const std::string_view word = move;
  std::vector<std::string> ignored;
  return notation::read_line(parse_fen(initial_fen), {&word, 1}, nullptr, ignored).moves.empty()
             ? Evidence()
             : preview.size();
}

void cut_pgn(const Input& input) {
  const bool is_for_games = input.options.subject == Subject::game;
  if (!is_for_games && !shows_pgn(input.preview, input.options.subject))
    throw unrecognised(input.preview, "pgn");
  notation::split_games(input.lines, [&, count = std::size_t{0}](notation::GameText cut) mutable {
    const auto read = [is_for_games, number = ++count](auto& text, auto& options, Origin& origin) {
      PgnGame game(text);
      return (is_for_games ? to_game : to_puzzle)(game, number, options, origin);
    };
    const std::size_t line = cut.line;
    input.give({.line = line}, parsing(std::move(cut), read));
  });
}

}  // namespace mansuba::read
