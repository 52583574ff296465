#pragma once

#include "core/legend/matcher.h"
#include "core/level/cells/raster.h"
#include "core/rules/rule_set.h"

#include <QMargins>

namespace tw {

/// What rules need to know of their sheet's pixels.
struct RuleSheet {
    int columns = 1;
    std::vector<bool> opaque; ///< For each piece: whether all of it is.

    /// `picture` has its colour key applied.
    static RuleSheet of(const QImage &picture, const SheetCut &cut);
    [[nodiscard]] int count() const { return static_cast<int>(opaque.size()); }
};

/// A piece that a rule put.
struct RuleTile {
    QPoint cell;
    QPoint offset; ///< Of its top left from the cell's, in pixels.
    int piece = 0;
    int turn = 0; ///< 1 mirrors left to right, 2 top to bottom.
    int rule = 0; ///< Its index in the set. The rule has the opacity.

    bool operator==(const RuleTile &) const = default;
};

/// How one layer uses a rule file.
struct RuleUse {
    QSize cell;
    qint64 seed = 0;
    QStringList groups;
};

/// Works out the tiles of any part of a layer, with LDtk's results. Safe to share between threads.
///
/// The cells that a word stands for are bits, so one AND tests a token on 56 cells of a row.
class RuleEvaluator {
public:
    RuleEvaluator(std::shared_ptr<const RuleSet> rules, RuleSheet sheet, std::shared_ptr<const Matcher> matcher,
                  const RuleUse &use);

    [[nodiscard]] const RuleSet &rules() const { return *m_rules; }
    /// How many cells away a change can alter a cell's tiles.
    [[nodiscard]] int reach() const { return m_reach; }
    /// How far a tile's top left may lie from its cell's, in pixels.
    [[nodiscard]] QMargins displacement() const { return m_displacement; }

    /// The tiles of the cells in `area`, back to front: from the last rule to the first, each in reading order.
    [[nodiscard]] std::vector<RuleTile> tilesOf(const Raster &cells, const ImageInfo &image, const QRect &area) const;

private:
    class Planes;

    struct Test {
        int plane = 0;
        QPoint offset;
        quint64 negation = 0; ///< Both are all zeros or all ones.
        quint64 outside = 0;  ///< Whether a cell beyond the edge passes.
    };
    struct Turn {
        int turn = 0;
        std::vector<Test> tests;
    };
    struct Choice {
        std::vector<std::pair<int, QPoint>> pieces;
        bool closes = false;
    };
    struct Prepared {
        int index = 0;
        std::vector<Turn> turns;
        std::vector<Choice> choices;
    };

    int planeOf(const QString &word);
    [[nodiscard]] std::vector<int> planesOf(const Json &value) const;
    [[nodiscard]] Turn prepareTurn(const Rule &rule, int turn) const;
    Choice prepareChoice(const Rule &rule, const RuleStamp &stamp, QSize cell);
    [[nodiscard]] bool allows(const Rule &rule, QPoint cell) const;
    /// Returns whether that closes the cell to later rules.
    bool put(const Prepared &prepared, int turn, QPoint cell, std::vector<RuleTile> &tiles) const;
    void apply(const Prepared &prepared, Planes &planes, std::vector<RuleTile> &tiles) const;

    std::shared_ptr<const RuleSet> m_rules;
    RuleSheet m_sheet;
    std::shared_ptr<const Matcher> m_matcher;
    qint64 m_seed;
    QHash<QString, int> m_planeOfWord;
    QHash<QString, std::vector<int>> m_planesOfValue; ///< Apart from that of `*`.
    std::vector<Prepared> m_prepared;
    int m_reach = 0;
    QMargins m_displacement;
};

} // namespace tw
