#pragma once

#include "core/legend/entry_art.h"

#include <QPointF>
#include <QStringList>

namespace tw {

struct Legend;

constexpr int largestPattern = 9;
constexpr QStringView ruleFileEnding = u".rules.json";

/// One place of a pattern.
struct RuleToken {
    static constexpr QStringView ignored = u"?";
    static constexpr QStringView anything = u"*"; ///< But the default value.

    QString word = ignored.toString(); ///< Or a value, or the name of a set.
    bool negated = false;

    static RuleToken parse(QStringView text);
    [[nodiscard]] QString toString() const { return negated ? u'!' + word : word; }
    [[nodiscard]] bool isIgnored() const { return word == ignored; }

    bool operator==(const RuleToken &) const = default;
};

/// An odd square of tokens around a cell.
struct RulePattern {
    int side = 1;
    std::vector<RuleToken> tokens{RuleToken()}; ///< In reading order.

    [[nodiscard]] int radius() const { return side / 2; }
    /// `offset` counts from the centre.
    [[nodiscard]] const RuleToken &at(QPoint offset) const { return tokens[indexOf(offset)]; }
    [[nodiscard]] RuleToken &at(QPoint offset) { return tokens[indexOf(offset)]; }
    [[nodiscard]] int indexOf(QPoint offset) const { return (offset.y() + radius()) * side + offset.x() + radius(); }
    [[nodiscard]] QPoint offsetOf(int index) const { return {index % side - radius(), index / side - radius()}; }

    /// Cropped or padded about its centre.
    [[nodiscard]] RulePattern resized(int newSide) const;
    /// Without the rings that it does not look at.
    [[nodiscard]] RulePattern trimmed() const;
    /// 1 mirrors left to right, 2 top to bottom.
    [[nodiscard]] RulePattern mirrored(int turn) const;

    bool operator==(const RulePattern &) const = default;
};

struct RuleNoise {
    double scale = 0.2;
    int octaves = 2;
    int seed = 0;
    Json unknownFields = Json::object();

    bool operator==(const RuleNoise &) const = default;
};

/// The values of Both's bits are those of a turn.
enum class RuleMirror { None, X, Y, Both };
enum class RuleChecker { None, X, Y };

/// Pieces that are put together, laid out as on the sheet. Most have one.
using RuleStamp = std::vector<int>;

struct Rule {
    /// For messages, and no part of a rule's value.
    struct Line {
        int number = 0;

        bool operator==(const Line & /*other*/) const { return true; }
    };

    int id = 0; ///< Seeds its random choices.
    QString name;
    QString group;
    bool active = true;
    RulePattern when;
    std::vector<RuleStamp> put; ///< The choices.
    bool stop = true;
    std::optional<Json> outside;
    RuleMirror mirror = RuleMirror::None;
    bool sameChoice = false; ///< Mirroring has no say in the choice, as in older versions of LDtk.
    double chance = 1;
    QPoint every{1, 1};
    QPoint shift;
    RuleChecker checker = RuleChecker::None;
    std::optional<RuleNoise> noise;
    QPoint offset;
    QPoint leastJitter;
    QPoint mostJitter;
    QPointF pivot;
    double opacity = 1;
    Json unknownFields = Json::object();
    JsonComments comments; ///< Their paths are empty, so that they stay with a rule that moves.
    Line line;

    /// For people: its name, else its id.
    [[nodiscard]] QString label() const;
    [[nodiscard]] bool isDisplaced() const { return !offset.isNull() || !leastJitter.isNull() || !mostJitter.isNull(); }
    [[nodiscard]] bool tries(int turn) const { return (turn & ~static_cast<int>(mirror)) == 0; }

    bool operator==(const Rule &) const = default;
};

/// A rule file: how to dress a layer of plain values in the pieces of one sheet.
struct RuleSet {
    QString path;               ///< The file that the art is relative to.
    EntryArt look;              ///< Its `art`, `sheet` and `color_key`.
    Json sets = Json::object(); ///< Lists of values by name.
    QStringList optionalGroups;
    std::vector<Rule> rules; ///< Tried from the first, which is drawn on top.
    Json unknownFields = Json::object();
    JsonComments comments; ///< Those of no rule.

    [[nodiscard]] QString artPath() const;
    /// The same rules stored at another path.
    [[nodiscard]] RuleSet movedTo(const QString &newPath) const;
    [[nodiscard]] int unusedId() const;
    /// Whether a rule is tried on a layer that names these groups.
    [[nodiscard]] bool applies(const Rule &rule, const QStringList &groups) const;
    /// An error for each word that is neither a set nor a value of the legend.
    [[nodiscard]] Diagnostics checkWords(const Legend &legend) const;
    /// A warning for each piece past the end of a sheet of `count`.
    [[nodiscard]] Diagnostics checkPieces(int count) const;

    bool operator==(const RuleSet &) const = default;
};

/// How a pattern spells a cell's value.
QString ruleWordOf(const Json &value);
/// The word for a value in these rules. One that a token cannot spell, such as "deep water", is given a set.
QString ruleWordIn(RuleSet &rules, const Json &value);

} // namespace tw
