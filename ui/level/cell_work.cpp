#include "ui/level/cell_work.h"

#include "ui/document/workspace.h"

namespace tw {

CellWork::CellWork(LevelDocument &document) : m_document(document), m_job(document.workspace().jobs()) {}

bool CellWork::isMuch(QSize cells, qsizetype layers)
{
    constexpr qint64 instantCells = 1 << 20;
    return qint64{cells.width()} * cells.height() * layers > instantCells;
}

std::tuple<quint64, LayerId, Selection> CellWork::moment() const
{
    return {m_document.revision(), m_document.cellLayer(), m_document.state().selection};
}

} // namespace tw
