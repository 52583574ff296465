#include "ui/tile/element_commands.h"

#include "core/base/tr.h"
#include "core/tile/alignment.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/variation.h"
#include "ui/tile/pack/replace_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QSet>

#include <algorithm>

namespace tw {
namespace {

std::vector<Element> selectedElements(const Tile &tile, const ElementRows &rows)
{
    std::vector<Element> elements;
    for (const int row : rows)
        elements.push_back(tile.elements[row]);
    return elements;
}

/// Copies that would hide exactly behind their originals step aside.
void addCopies(TileState &state, std::vector<Element> copies)
{
    const auto isTaken = [&](const Element &copy) {
        return std::ranges::any_of(state.tile.elements, [&](const Element &other) {
            return other.position == copy.position && other.id == copy.id;
        });
    };
    while (!copies.empty() && isTaken(copies.front())) {
        for (Element &copy : copies)
            copy.position += QPoint(16, 16);
    }
    state.selection = addElements(state.tile, std::move(copies));
}

class ElementCommands : public QObject {
public:
    ElementCommands(CanvasEditor &editor, TileDocument &document)
        : QObject(&editor), m_editor(editor), m_document(document)
    {
        addClipboard();
        addChanges();
        addSelectSame();
        addAlignment();
        addGroundOrder();
        for (const Layer layer : {Layer::Air, Layer::Main, Layer::Ground})
            addLayerCommands(layer);
    }

    [[nodiscard]] QList<QList<QAction *>> menu() const
    {
        return {m_changes, m_selecting, m_layers, m_order, m_clipboard};
    }

private:
    QAction *addForSelection(const ActionSpec &spec, const std::function<void()> &run)
    {
        return m_editor.commands().add(spec, run, [this] { return !m_document.selection().empty(); });
    }

    QAction *addEdit(const ActionSpec &spec, const QString &step, const std::function<void(TileState &)> &change)
    {
        return addForSelection(spec, [=, this] { m_document.edit(step, change); });
    }

    void addEditOfEach(const ActionSpec &spec, const std::function<void(Element &)> &change)
    {
        m_changes << addEdit(spec, plainName(spec.text), [change](TileState &state) {
            for (const int row : state.selection)
                change(state.tile.elements[row]);
        });
    }

    void addClipboard()
    {
        using enum StandardAction;
        const auto copy = [this] {
            QGuiApplication::clipboard()->setText(
                formatElements(selectedElements(m_document.tile(), m_document.selection())));
        };
        const auto remove = [](TileState &state) { removeElements(state.tile, std::exchange(state.selection, {})); };
        m_clipboard << addEdit(standardAction(Cut), Tr::tr("Cut"), [copy, remove](TileState &state) {
            copy();
            remove(state);
        });
        m_clipboard << addForSelection(standardAction(Copy), copy);
        m_clipboard << m_editor.commands().add(standardAction(Paste), [this] { paste(); });
        m_clipboard << addEdit(standardAction(Duplicate), Tr::tr("Duplicate"), [](TileState &state) {
            addCopies(state, selectedElements(state.tile, state.selection));
        });
        m_clipboard << addEdit(standardAction(Delete), Tr::tr("Delete"), remove);
        m_editor.commands().add(standardAction(SelectAll), [this] { m_document.select(m_document.drawingOrder()); });
        addForSelection(standardAction(Deselect), [this] { m_document.select({}); });
    }

    void paste()
    {
        const std::vector<Element> elements = parseElements(QGuiApplication::clipboard()->text());
        if (elements.empty())
            m_document.workspace().announce(Tr::tr("The clipboard holds no elements"));
        m_document.edit(Tr::tr("Paste"), [&](TileState &state) { addCopies(state, elements); });
    }

    void addChanges()
    {
        addEditOfEach({"tile.flip", Tr::tr("&Flip"), "element-flip", {{"X"}}, Menu::Kind, 10, {}, true},
                      [](Element &element) { element.flipped = !element.flipped; });
        addEditOfEach({"tile.nextVariation", Tr::tr("&Next Variation"), {}, {{"N"}}, Menu::Kind, 10},
                      [this](Element &element) {
                          element.id = nextMember(*m_document.art().library(), {AssetKind::Element, element.id});
                      });
        addEditOfEach({"tile.randomVariation", Tr::tr("&Random Variation"), "dice", {{"R"}}, Menu::Kind, 10, {}, true},
                      [this](Element &element) {
                          element.id =
                              otherMember(*m_document.art().library(), {AssetKind::Element, element.id}, m_random);
                      });
    }

    void addSelectSame()
    {
        const auto add = [this](const char *id, const QString &text, bool byGroup) {
            const auto keyOf = [this, byGroup](int row) {
                const Identifier &art = m_document.tile().elements[row].id;
                return (byGroup ? art.withName({}) : art).toString().toCaseFolded();
            };
            m_selecting << addForSelection({id, text, {}, {}, Menu::Edit, 30}, [this, keyOf] {
                QSet<QString> keys;
                for (const int row : m_document.selection())
                    keys << keyOf(row);
                ElementRows rows = m_document.drawingOrder();
                std::erase_if(rows, [&](int row) { return !keys.contains(keyOf(row)); });
                m_document.select(rows);
            });
        };
        add("tile.selectSameArt", Tr::tr("Select Same Art"), false);
        add("tile.selectSameGroup", Tr::tr("Select Same Group"), true);
        m_changes << addForSelection({"tile.replaceWith", Tr::tr("Replace With…"), {}, {}, Menu::Kind, 10},
                                     [this] { askReplacementOfSelection(m_document, m_editor.window()); });
    }

    void addAlignment()
    {
        const auto add = [this](const char *id, const QString &text, size_t least,
                                const std::function<void(TileState &)> &change) {
            m_editor.commands().add(
                {QString("tile.align.") + id, text, {}, {}, Menu::Kind, 20, Tr::tr("Al&ign")},
                [=, this] { m_document.edit(text, change); },
                [=, this] { return m_document.selection().size() >= least; });
        };
        const auto align = [&](const char *id, const QString &text, Qt::AlignmentFlag edge) {
            add(id, text, 2,
                [=, this](TileState &state) { alignElements(state.tile, m_document.art(), state.selection, edge); });
        };
        const auto distribute = [&](const char *id, const QString &text, Qt::Orientation way) {
            add(id, text, 3, [=, this](TileState &state) {
                distributeElements(state.tile, m_document.art(), state.selection, way);
            });
        };
        align("left", Tr::tr("Align Left Edges"), Qt::AlignLeft);
        align("centre", Tr::tr("Align Centres in a Column"), Qt::AlignHCenter);
        align("right", Tr::tr("Align Right Edges"), Qt::AlignRight);
        align("top", Tr::tr("Align Tops"), Qt::AlignTop);
        align("middle", Tr::tr("Align Centres in a Row"), Qt::AlignVCenter);
        align("bottom", Tr::tr("Align Bottoms"), Qt::AlignBottom);
        distribute("across", Tr::tr("Distribute Left to Right"), Qt::Horizontal);
        distribute("down", Tr::tr("Distribute Top to Bottom"), Qt::Vertical);
    }

    void addGroundOrder()
    {
        const auto hasGround = [this] {
            return std::ranges::any_of(m_document.selection(), [this](int row) {
                return m_document.tile().elements[row].layer == Layer::Ground;
            });
        };
        const auto add = [&](const char *id, const QString &text, Qt::Key key, Restack how) {
            const auto restack = [how](TileState &state) { restackGround(state.tile, state.selection, how); };
            return m_editor.commands().add(
                {id, text, {}, {key}, Menu::Kind, 20, Tr::tr("&Ground Order")},
                [=, this] { m_document.edit(plainName(text), restack); }, hasGround);
        };
        add("tile.toFront", Tr::tr("Bring to Front"), Qt::Key_Home, Restack::ToFront);
        m_order << add("tile.forward", Tr::tr("Bring Forward"), Qt::Key_PageUp, Restack::Forward);
        m_order << add("tile.backward", Tr::tr("Send Backward"), Qt::Key_PageDown, Restack::Backward);
        add("tile.toBack", Tr::tr("Send to Back"), Qt::Key_End, Restack::ToBack);
    }

    void addLayerCommands(Layer layer)
    {
        const int index = static_cast<int>(layer);
        const QString id = QString("tile.layer.") + std::array{"ground", "main", "air"}[index];
        const QStringList moves{Tr::tr("Move to the Ground Layer"), Tr::tr("Move to the Main Layer"),
                                Tr::tr("Move to the Air Layer")};
        const QStringList hides{Tr::tr("Hide the Ground Layer"), Tr::tr("Hide the Main Layer"),
                                Tr::tr("Hide the Air Layer")};
        const QStringList locks{Tr::tr("Lock the Ground Layer"), Tr::tr("Lock the Main Layer"),
                                Tr::tr("Lock the Air Layer")};
        m_layers << addEdit({id, moves[index], {}, {QKeySequence(Qt::Key_1 + index)}, Menu::Kind, 20, Tr::tr("&Layer")},
                            Tr::tr("Change Layer"),
                            [layer](TileState &state) { setLayer(state.tile, state.selection, layer); });
        const auto addSwitch = [&](const QString &name, const QString &text, bool TileDocument::LayerState::*flag) {
            m_editor.commands().addSwitch(
                {name, text, {}, {}, Menu::View, 30, Tr::tr("&Layers")},
                [=, this] { return m_document.layerState(layer).*flag; },
                [=, this](bool on) {
                    TileDocument::LayerState state = m_document.layerState(layer);
                    state.*flag = on;
                    m_document.setLayerState(layer, state);
                });
        };
        addSwitch(id + ".hide", hides[index], &TileDocument::LayerState::hidden);
        addSwitch(id + ".lock", locks[index], &TileDocument::LayerState::locked);
    }

    CanvasEditor &m_editor;
    TileDocument &m_document;
    QList<QAction *> m_changes;
    QList<QAction *> m_selecting;
    QList<QAction *> m_layers;
    QList<QAction *> m_order;
    QList<QAction *> m_clipboard;
    Random m_random{QRandomGenerator::global()->generate64()};
};

} // namespace

QList<QList<QAction *>> addElementCommands(CanvasEditor &editor, TileDocument &document)
{
    return (new ElementCommands(editor, document))->menu();
}

} // namespace tw
