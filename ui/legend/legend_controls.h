#pragma once

#include "ui/legend/legend_document.h"
#include "ui/legend/legend_host.h"

class QWidget;

namespace tw {

class Editor;

/// One editor's view of a legend: the chosen entry, the cell counts, and the commands that edit entries.
/// LegendPalette and the legend's properties show it.
class LegendControls : public QObject {
    Q_OBJECT

public:
    /// Adds the "legend.*" commands to the editor, whose undo stack takes the edits.
    LegendControls(Editor &editor, LegendHost &host);

    /// May be null, as for a board without a legend.
    void setDocument(const std::shared_ptr<LegendDocument> &document);
    [[nodiscard]] const std::shared_ptr<LegendDocument> &document() const { return m_document; }
    /// An empty one while there is no document.
    [[nodiscard]] const Legend &legend() const;
    [[nodiscard]] Editor &editor() const { return m_editor; }
    [[nodiscard]] LegendHost &host() const { return m_host; }

    /// Those that add, remove and move entries.
    [[nodiscard]] const QList<QAction *> &listActions() const { return m_listActions; }

    /// -1 and null while the legend has no entries.
    [[nodiscard]] int chosenIndex() const { return m_chosen; }
    [[nodiscard]] const LegendEntry *chosen() const;
    void choose(int index);

    /// The numbers that a pattern's `??` channels paint.
    [[nodiscard]] QRgb patternFill() const { return m_patternFill; }
    void setPatternFill(QRgb fill);
    /// Which pixel of a range is painted, counted from its first.
    [[nodiscard]] int rangePlace() const { return m_rangePlace; }
    void setRangePlace(int place);
    /// The chosen entry's, narrowed to one pixel if it is a range.
    [[nodiscard]] ColorKey keyToPaint() const;
    [[nodiscard]] QRgb colorOf(const LegendEntry &entry) const;

    /// By entry. Without them the palette shows no counts.
    void setCounts(const std::vector<qint64> &counts);
    [[nodiscard]] const std::vector<qint64> &counts() const { return m_counts; }

    void edit(const QString &text, const std::function<void(Legend &)> &change, const QString &mergeKey = {});
    void editChosen(const QString &text, const std::function<void(LegendEntry &)> &change,
                    const QString &mergeKey = {});
    /// With the next free value. An entry that already has the key is only chosen.
    void addEntry(const ColorKey &key);
    void moveEntry(int from, int to);
    /// Returns why the key is refused, or nothing.
    QString rekeyChosen(const ColorKey &key);

    /// Set while the properties have yet to put the cursor in an object field that the user just added.
    bool newFieldWantsFocus = false;

signals:
    /// The legend, the chosen entry or the pattern numbers changed.
    void changed();
    void countsChanged();
    /// The user chose an entry, even if it is the same one.
    void entryChosen();
    /// The user asked for a new entry, which now wants a name.
    void entryAdded();

private:
    void addCommands();
    /// Under a key that no entry has.
    void addUnderNewKey(const QString &text, LegendEntry entry, int position);
    void removeChosen();
    void followLegend();
    void announceChange();

    Editor &m_editor;
    LegendHost &m_host;
    std::shared_ptr<LegendDocument> m_document;
    QList<QAction *> m_listActions;
    int m_chosen = -1;
    std::optional<ColorKey> m_chosenKey;
    QRgb m_patternFill = alphaChannel;
    int m_rangePlace = 0;
    std::vector<qint64> m_counts;
};

} // namespace tw
