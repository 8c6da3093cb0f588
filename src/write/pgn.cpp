#include <algorithm>
#include <map>

#include "write/fields.hpp"

namespace mansuba::write {
namespace {

using problem::NodeId;
using problem::Step;

/// Movetext in lines of under 80 characters, as the standard's export format asks. The first choice
/// at each turn is the main line, and the others are its variations.
class MoveText {
 public:
  /// The side to move, and its move's number.
  struct Turn {
    Color side;
    int number;

    [[nodiscard]] Turn next() const {
      return {opponent(side), number + (side == Color::black ? 1 : 0)};
    }
  };

  /// What may come next: the steps from a node, the rest of a line, and the record's own moves.
  struct Branches {
    NodeId node = problem::no_play;
    std::span<const Step> line{};
    std::vector<const Variation*> stated{};
  };

  MoveText(const ChessAnswer& answer, const Sink& sink)
      : answer_(answer),
        solution_(answer.shown()),
        sink_(sink),
        transpositions_(solution_, !is_forced(answer.part.stipulation) ? ~std::uint64_t{0}
                                   : answer.options.shortest           ? most_moves_of_a_mate
                                                                       : 200'000) {}

  void add_words(std::string_view words) {
    for (std::string_view word; !(word = take_word(words)).empty();) {
      const bool is_full = column_ + 1 + word.size() > 79;
      // A line that starts with one of these would be taken for a tag or an escape.
      const bool may_break = is_full && !contains("%[", word.front());
      if (column_ > 0) sink_(may_break ? "\n" : " ");
      column_ = (may_break || column_ == 0 ? 0 : column_ + 1) + word.size();
      sink_(word);
    }
  }

  /// A bracket or a comment, after which Black's move is numbered.
  void add_break(std::string_view words) {
    add_words(words);
    needs_number_ = true;
  }

  void add_annotations(const std::vector<const Variation*>& stated) {
    for (const Variation* variation : stated) {
      for (std::string_view rest = variation->annotation; !(rest = trim(rest)).empty();) {
        const std::string_view one =
            rest.substr(0, rest[0] == '{' ? rest.find('}') + 1 : rest.find(' '));
        rest.remove_prefix(one.size());
        const std::string text = printable(join(split_words(one), " "));
        if (one[0] != '{' ||
            !is_earlier_answer(trim(std::string_view(text).substr(1, text.size() - 2))))
          add_break(text);
      }
    }
  }

  void add_play(const Branches& from, Turn turn, std::span<const Step> further_keys = {}) {
    const auto steps = steps_of(solution_, from.node);
    const bool attacks =
        !steps.empty() && (steps.front().mover == answer_.part.role) != answer_.is_mated();
    if (attacks && from.stated.empty() && transpositions_.refers_back(from.node))
      return add_break("{ as above }");
    const std::vector<Choice> choices = choices_at(from, attacks, further_keys);
    if (choices.empty()) return;
    const Turn after_main = add_move(choices.front(), turn);
    for (const Choice& choice : std::span(choices).subspan(1)) {
      // In help and series play each variation is one more solution.
      if (!is_forced(answer_.part.stipulation) && choice.next.stated.empty() &&
          ++lines_ > answer_.options.limit)
        continue;
      add_break("(");
      add_play(choice.next, add_move(choice, turn));
      add_break(")");
    }
    add_play(choices.front().next, after_main);
  }

 private:
  struct Choice {
    const Step* step;
    Branches next;
  };

  [[nodiscard]] std::vector<Choice> choices_at(const Branches& from, bool attacks,
                                               std::span<const Step> further_keys) const {
    std::vector<Choice> choices;
    for (const Step& step : steps_of(solution_, from.node)) choices.push_back({&step, {step.next}});
    // The longest defence comes first, and among those one that parries the threat.
    const auto rank = [&](const Choice& choice) {
      if (attacks) return std::pair(0, choice.step == &solution_.graph[from.node].main_step());
      return std::pair(
          problem::is_node(choice.next.node) ? solution_.graph[choice.next.node].plies : 0,
          !choice.step->allows_threats);
    };
    if (is_forced(answer_.part.stipulation))
      std::stable_sort(choices.begin(), choices.end(),
                       [&](const Choice& a, const Choice& b) { return rank(a) > rank(b); });
    const auto choice_for = [&choices](const Step& step) -> Choice& {
      const auto same = std::find_if(choices.begin(), choices.end(), [&step](const Choice& one) {
        return one.step->move == step.move;
      });
      return same != choices.end() ? *same : choices.emplace_back(Choice{&step, {}});
    };
    if (!from.line.empty()) choice_for(from.line.front()).next.line = from.line.subspan(1);
    for (const Step& key : further_keys) choice_for(key);
    for (const Variation* parent : from.stated) {
      for (const Variation& variation : parent->next)
        choice_for(variation.step).next.stated.push_back(&variation);
    }
    return choices;
  }

  void add_word(std::string_view word, Turn turn) {
    if (needs_number_ || turn.side == Color::white)
      add_words(concat(turn.number, turn.side == Color::white ? "." : "..."));
    add_words(word);
    needs_number_ = false;
  }

  Turn add_move(const Choice& choice, Turn turn) {
    if (choice.step->mover != turn.side) add_word("--", std::exchange(turn, turn.next()));
    add_word(spell(*choice.step), turn);
    add_annotations(choice.next.stated);
    return turn.next();
  }

  const ChessAnswer& answer_;
  const problem::Solution& solution_;
  const Sink& sink_;
  std::size_t lines_ = 1;
  Transpositions transpositions_;
  std::size_t column_ = 0;
  bool needs_number_ = true;
};

/// In the standard's order: the roster, and then the others by name.
class Tags {
 public:
  void set(std::string name, const std::string& value) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
    if (!value.empty() && !name.empty()) tags_[lowercase(name)] = {name, value};
  }

  void keep(const Note& note) {
    std::string name = own_name(note.name, notation::Among::tags);
    while (tags_.contains(lowercase(name)) && tags_[lowercase(name)].second != note.text)
      name += '_';
    set(name, note.text.empty() ? note.spelling : note.text);
  }

  [[nodiscard]] std::string value(const std::string& lower) const {
    return tags_.contains(lower) ? tags_.at(lower).second : "";
  }

  [[nodiscard]] std::string text() && {
    std::string text;
    const auto add = [&text](std::string_view name, std::string_view value) {
      text += concat('[', name, ' ', quoted_string(value), "]\n");
    };
    for (const std::string_view name :
         {"Event", "Site", "Date", "Round", "White", "Black", "Result"}) {
      const auto tag = tags_.extract(lowercase(name));
      add(name, tag ? tag.mapped().second : name == "Date" ? "????.??.??" : "?");
    }
    std::map<std::string, std::string> others;
    for (auto& tag : tags_) others.insert(std::move(tag.second));
    for (const auto& [name, value] : others) add(name, value);
    return text;
  }

 private:
  std::map<std::string, std::pair<std::string, std::string>> tags_;
};

std::string mate_stipulation(const Audit& audit) {
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& shown = answer.shown();
  if (shown.status == Status::solved && !audit.shortage && answer.is_shortest() && shown.plies > 0)
    return concat('#', (answer.is_mated() ? -1 : 1) * mate_length(shown.plies));
  const bool is_wrong = audit.claim == Verdict::shorter || audit.claim == Verdict::refuted;
  const std::optional<int> stated = is_wrong ? std::nullopt : stated_length(audit);
  return stated ? concat('#', *stated) : "";
}

Tags tags_of(const Audit& audit) {
  const ChessAnswer& answer = *audit.chess();
  const ChessPuzzle& puzzle = chess_of(audit);
  const bool is_mate = answer.options.shortest;
  const Kept kept = kept_of(*audit.record, &answer, Scope::game);
  Tags tags;
  tags.set("Event", answer.sighting ? title_of(*answer.sighting) : audit.record->origin.id);
  if (answer.sighting) {
    for (const Note& note : answer.sighting->game->notes) {
      if (note.text != "?" && !is_one_of(lowercase(note.name), "plycount stipulation verdict"))
        tags.set(note.name, note.text);
    }
    tags.set("SourceGame", concat(std::get<Game>(answer.sighting->game->puzzle).number));
    tags.set("SourcePly", concat(answer.sighting->ply));
  }
  for (const Note& note : kept.notes) {
    // The number of plies was that of the source's moves.
    if (!is_same_ignoring_case(note.name, "PlyCount")) tags.keep(note);
  }
  for (const Field& field : kept.fields) tags.set(std::string(field.tag), field.text());
  if (is_mate && answer.shown().status == Status::solved) {
    tags.set("Result",
             (answer.part.setup.turn == Color::white) != answer.is_mated() ? "1-0" : "0-1");
  } else if (answer.sighting || !is_one_of(tags.value("result"), "1-0 0-1 1/2-1/2")) {
    tags.set("Result", "*");
  }
  tags.set("SetUp", "1");
  tags.set("FEN", fen_of(audit));
  tags.set("Part", part_heading(puzzle.problem, answer.index));
  tags.set("Stipulation",
           (is_mate ? mate_stipulation(audit) : to_string(answer.part.stipulation)) + puzzle.marks);
  if (const auto verdict = is_mate ? audit.claim : audit.verdict)
    tags.set("Verdict", std::string(name_of(*verdict)));
  if (!is_mate) tags.set("ProblemFormat", "1");
  if (answer.part.role == Color::black && answer.part.stipulation.play == problem::Play::help)
    tags.set("Duplex", "half");
  return tags;
}

}  // namespace

void write_pgn(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  if (audit.error) return;
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& shown = answer.shown();
  Tags tags = tags_of(audit);
  const std::string result = tags.value("result");
  sink(std::move(tags).text() + '\n');
  MoveText out(answer, sink);
  out.add_break(concat("{ ", summary(audit), " }"));
  const bool has_graph = problem::is_node(shown.play);
  if (!has_graph && shown.status == Status::solved && shown.plies > 0 && answer.options.depth > 0)
    out.add_break("{ Main line only: the variations do not fit in memory. }");
  MoveText::Branches start{shown.play, has_graph ? std::span<const Step>() : answer.main_line};
  if (answer.stated && (!answer.rejects_solution || !chess_of(audit).claims.movetext.empty()))
    start.stated = {&*answer.stated};
  out.add_annotations(start.stated);
  out.add_play(start, {answer.part.setup.turn, chess_of(audit).counters.move_number}, answer.keys);
  out.add_words(result);
  sink("\n\n");
}

}  // namespace mansuba::write
