#pragma once

#include "core/art/rule_art.h"
#include "ui/level/document/level_document.h"
#include "ui/level/document/rules_document.h"

#include <QHash>
#include <QImage>

namespace tw {

/// Something that a pattern can ask for.
struct RuleWord {
    QString word;
    QString label;
    std::vector<QRgb> colors;  ///< Of the values that it stands for; none for `*`.
    std::optional<Json> value; ///< Unless it is a set or `*`.
};

/// What one level's rules editor is working on, which all of its parts show.
class RulesSession : public QObject {
    Q_OBJECT

public:
    explicit RulesSession(LevelDocument &level);

    [[nodiscard]] LevelDocument &level() const { return m_level; }
    /// Those that draw rules, front first.
    [[nodiscard]] std::vector<const LevelLayer *> dressedLayers() const;
    /// The one whose rules are being edited; null if the level has none.
    [[nodiscard]] const LevelLayer *layer() const { return m_level.level().layer(m_layer); }
    void chooseLayer(LayerId layer);
    /// The cell layer that they read. There must be a layer().
    [[nodiscard]] LayerId source() const;
    [[nodiscard]] const RuleOptions &options() const;
    void setOptions(const QString &text, const RuleOptions &options);

    /// Null also if the file cannot be read.
    [[nodiscard]] const RuleSet *rules() const { return m_document ? m_document->rules().get() : nullptr; }
    /// -1 and null if there are no rules.
    [[nodiscard]] int chosenIndex() const { return m_chosen; }
    [[nodiscard]] const Rule *chosen() const { return m_chosen < 0 ? nullptr : &rules()->rules[m_chosen]; }
    void choose(int index);

    void edit(const QString &text, const std::function<void(RuleSet &)> &change, const QString &mergeKey = {});
    void editChosen(const QString &text, const std::function<void(Rule &)> &change, const QString &mergeKey = {});
    /// Above the chosen one, with a new id.
    void addRule(const QString &text, Rule rule);
    /// One that takes every cell with the word being placed.
    void addNewRule();
    void removeChosen();
    void moveChosen(int to);
    /// Gives a place of the chosen rule the word being placed, negated or not, or with nothing `?`.
    void setToken(int place, std::optional<bool> negated);

    [[nodiscard]] const std::vector<RuleWord> &words() const { return m_words; }
    [[nodiscard]] const RuleWord *find(const QString &word) const;
    /// The one that clicks on a pattern place.
    [[nodiscard]] const RuleWord &placedWord() const;
    void setPlacedWord(const QString &word);

    /// Null until the sheet is loaded.
    [[nodiscard]] const RuleArt *art() const { return m_art.get(); }
    /// Null for one that the sheet lacks.
    [[nodiscard]] QImage pictureOf(int piece) const;

signals:
    void changed();

private:
    void follow();
    void followActiveLayer();
    void listWords();

    LevelDocument &m_level;
    LayerId m_layer = 0;
    std::shared_ptr<RulesDocument> m_document;
    int m_chosen = -1;
    std::vector<RuleWord> m_words;
    QString m_placed;
    RuleArtPtr m_art;
    mutable QHash<quint64, QImage> m_pictures;
};

} // namespace tw
