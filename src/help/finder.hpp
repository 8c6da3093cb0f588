#pragma once

#include <functional>

#include "help/routes.hpp"
#include "search/searcher.hpp"

namespace mansuba::help {

/// Lists finales that between them hold every mate, or stalemate, that the men could reach.
///
/// It starts from the king's square and the last move, with every other man at home. While that
/// board has a flaw, such as a flight or a parry, it branches on every way in which a real final
/// position could differ from the board so as not to have that flaw. So a real final position that
/// agrees with a sketch agrees with one of its branches, and in the end with a listed finale. To
/// overlook a flaw only makes a finale hold more positions.
class EndingFinder {
 public:
  using Found = std::function<void(const Finale&)>;

  EndingFinder(const Cast& cast, Travel& travel, search::NodeLimit& node_limit)
      : cast_(cast),
        sketcher_(cast, travel),
        routes_(cast, travel, sketcher_),
        node_limit_(node_limit) {}

  /// Those with the mated king on `king`. In a mate, `checker` gives the check, or the discovered
  /// one of two. Threads that list the same finales share `tickets`, and each finds some of them.
  void find(int plies, int king, int checker, std::atomic<std::size_t>& tickets,
            const Found& found);

 private:
  using Bitboard = chess::Bitboard;

  /// What the search has decided of the last move.
  struct LastMove {
    int to = -1;
    /// The squares of the men that may give check.
    Bitboard checkers = 0;
    /// It may uncover a second check that no settled man gives.
    bool is_en_passant = false;
  };

  /// Undoes a change to `excluded_`.
  struct Exclusion {
    Bitboard* squares;
    Bitboard before;
  };

  // The last move; defined in checks.cpp.
  void give_direct_checks(const Sketch& sketch, int checker);
  void give_discovered_checks(const Sketch& sketch, int checker);
  void uncover(const Sketch& sketch, int checker, int man);
  void uncover_from(const Sketch& sketch, int checker, int man, Spot from);
  void uncover_en_passant(const Sketch& sketch, int checker, int man);
  void end_with(Sketch& sketch, int checker, int to, Bitboard passed, bool is_en_passant);

  // The flights and the checks; defined in finder.cpp.
  bool is_own_branch();
  void refine(const Sketch& sketch);
  void mend_first_flaw(const Sketch& sketch);
  void close_flights(const Sketch& sketch, Bitboard flights);
  void rehouse(const Sketch& sketch, int man);
  [[nodiscard]] std::optional<int> leaver_to_house(const Sketch& sketch) const;
  void house_leaver(const Sketch& sketch, int man);
  void close_flight(const Sketch& sketch, int flight);
  bool mend_checks(const Sketch& sketch);
  bool mend_settled_parries(const Sketch& sketch);

  // Parries, routes and stalemate; defined in repairs.cpp.
  bool mend_routes(const Sketch& sketch);
  bool mend_parries(const Sketch& sketch, int checker, Bitboard parriers);
  bool mend_mobility(const Sketch& sketch);
  void immobilise(const Sketch& sketch, int from, int to);
  void stop_attack(const Sketch& sketch, int from, int to);
  void pin(const Sketch& sketch, int square);
  void interpose(const Sketch& sketch, Bitboard line);
  void clear_line(const Sketch& sketch, Bitboard line);
  std::optional<Sketch> remove_or_keep(const Sketch& sketch, int square);
  void settle_anyone(const Sketch& sketch, Side side, int square);
  void settle_on(const Sketch& sketch, int man, int role, Bitboard squares);

  /// Where an open man can be settled, without the squares that an earlier branch has covered.
  [[nodiscard]] Bitboard squares_for(const Sketch& sketch, int man, int role) const {
    return sketcher_.squares_for(sketch, man, role) & ~excluded_[man][role];
  }
  [[nodiscard]] static Bitboard free_squares(const Sketch& sketch) {
    return ~(sketch.settled | sketch.vacant);
  }
  [[nodiscard]] Bitboard men_on(const Sketch& sketch, Side side) const {
    return chess::men_of(sketch.board, cast_.colors[side]);
  }
  [[nodiscard]] std::uint64_t roles_of(int man) const {
    return later_roles(role_at(cast_.homes[man]));
  }

  const Cast& cast_;
  Sketcher sketcher_;
  Routes routes_;
  search::NodeLimit& node_limit_;
  const Found* found_ = nullptr;
  /// All threads pass the same branches at one depth. Each draws the number of its next one.
  std::atomic<std::size_t>* tickets_ = nullptr;
  std::optional<std::size_t> ticket_;
  std::size_t branches_ = 0;
  int depth_ = 0;
  int king_ = 0;
  LastMove last_move_;
  /// By man and role.
  std::array<std::array<Bitboard, 7>, most_men> excluded_{};
  std::vector<Exclusion> exclusions_;
};

}  // namespace mansuba::help
