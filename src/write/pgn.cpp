#include <algorithm>

#include "write/fields.hpp"

namespace mansuba {
namespace write {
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
    // The longest defence comes first, and among those one that parries the threat.
    const auto rank = [&](const Choice& choice) {
      if (attacks) return std::pair(0, choice.step == &solution_.graph[from.node].main_step());
      return std::pair(
          problem::is_node(choice.next.node) ? solution_.graph[choice.next.node].plies : 0,
          !choice.step->allows_threats);
    };
    const auto comes_before = [&](const Choice& a, const Choice& b) {
      return is_forced(answer_.part.stipulation) && rank(a) > rank(b);
    };
    for (const Step& step : steps_of(solution_, from.node)) {
      const Choice choice{&step, {step.next}};
      choices.insert(std::upper_bound(choices.begin(), choices.end(), choice, comes_before),
                     choice);
    }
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

void write_game(const Audit& audit, const Sink& sink) {
  if (audit.error) return;
  const ChessAnswer& answer = *audit.chess();
  const problem::Solution& shown = answer.shown();
  const auto [tags, result] = pgn_tags(audit);
  sink(tags + '\n');
  MoveText out(answer, sink);
  out.add_break(concat("{ ", summary(audit), " }"));
  const bool has_graph = problem::is_node(shown.play);
  if (!has_graph && shown.status == Status::solved && shown.plies > 0 && answer.options.depth > 0)
    out.add_break("{ Main line only: the variations do not fit in memory. }");
  MoveText::Branches start{shown.play, has_graph ? std::span<const Step>() : answer.main_line};
  if (answer.stated && (!answer.rejects_solution || !chess_of(audit).claims.movetext.empty()))
    start.stated = {&*answer.stated};
  out.add_annotations(start.stated);
  const int number =
      is_proof_game(answer.part.stipulation) ? 1 : chess_of(audit).counters.move_number;
  out.add_play(start, {start_of(answer.part).turn, number}, answer.keys);
  out.add_words(result);
  sink("\n\n");
}

}  // namespace

void write_pgn(const Audit& audit, const Writer& /*writer*/, const Sink& sink) {
  write_game(audit, sink);
}

}  // namespace write

std::string to_pgn(const Audit& audit) {
  std::string text;
  write::write_game(audit, [&text](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace mansuba
