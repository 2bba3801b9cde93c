#include "workspace/workspace.hpp"

#include <hexscope/io/solid_export.hpp>
#include <hexscope/map/extent.hpp>
#include <hexscope/map/samples.hpp>
#include <hexscope/text.hpp>

namespace hexscope::workspace {

void Workspace::replace_document(Document document, std::string title, Family upright) {
    title_ = std::move(title);
    document_ = std::move(document);
    shape_.reset();
    edits_ = {};
    selection_ = {};
    hover_ = {};
    last_hovered_.reset();
    motion_.reset();
    notice_.reset();
    rotation_.pivot = {};
    storage_.center = {};
    look_.coloring = {};
    display_.convention = document_.convention;
    display_.orientation = document_.convention->top.value_or(display_.orientation);
    views_.open(document_, upright);
    follow_edit();
    if (const auto box = bounding_box(views_.hull()); box && box->low.layer == box->high.layer) {
        // A flat map's origin is usually a corner, about which every turn leaves the map.
        rotation_.pivot = box->middle();
        storage_.center = box->middle().cell();
    }
}

void Workspace::follow_edit() {
    views_.follow(document_);
    // Each of these drops whatever the stacking does not have.
    handle(Display(display_));
    handle(RotationSetup(rotation_));
    handle(StorageSetup(storage_));
    update_colors();
}

void Workspace::open(io::OpenedMap map, std::string title) {
    replace_document(std::move(map.document), std::move(title), Family::a);
    if (!map.warnings.empty()) {
        notice_ =
            Notice{Notice::Kind::warning, "Opened with " + count_of(std::ssize(map.warnings), "warning"),
                   std::move(map.warnings)};
    }
}

void Workspace::open_sample(Document sample) {
    replace_document(std::move(sample), "Sample island", Family::a);
    select({{1, 1, 0}});
}

void Workspace::open_shape(Document solid, Shape shape) {
    const Family upright = shape.kind == ShapeKind::pyramid ? Family::z : Family::a;
    solid.convention = upright == Family::z ? &convention("fcc-cubic") : solid.convention;
    replace_document(std::move(solid), std::string(name(shape.kind)) + ", size " + std::to_string(shape.size),
                     upright);
    shape_ = shape;
    Look look = look_;
    look.coloring = *find_coloring(upright == Family::z ? "z" : "letter", document_);
    if (shape.kind == ShapeKind::caves) {
        look.coloring = {};
        handle(Slicing{.others = Others::cut_above});
    }
    handle(look);
}

void Workspace::handle(const OpenFile& action) {
    browser_.reset();
    Result<io::OpenedMap> opened = io::open_map(action.path);
    if (!opened) {
        report("Could not open " + action.path.filename().string(), opened.error());
        return;
    }
    folder_ = action.path.has_parent_path() ? action.path.parent_path() : folder_;
    open(std::move(*opened), action.path.filename().string());
}

void Workspace::handle(const OpenSample& /*action*/) { open_sample(sample_island()); }

void Workspace::handle(const MakeShape& action) {
    Result<Document> solid = shape_document(action.shape, stacking());
    if (!solid) {
        report("Could not make the shape", solid.error());
        return;
    }
    open_shape(std::move(*solid), action.shape);
}

void Workspace::handle(const SetStacking& action) {
    const Result<Stacking> parsed = Stacking::parse(action.word);
    if (!parsed) {
        report("Could not change the stacking", parsed.error());
        return;
    }
    document_.stacking = *parsed;
    motion_.reset();
    hover_ = {};
    // A ball should stay a ball, so an unedited shape is cut afresh from the new lattice.
    if (shape_ && check_shape(*shape_, *parsed)) {
        document_ = *shape_document(*shape_, *parsed);
    }
    follow_edit();
}

void Workspace::handle(const ExportSolid& action) {
    const Status written = io::export_solid(colors_, action.path);
    if (!written && browser_) {
        browser_->problem = written.error().cause;
        return;
    }
    if (!written) {
        report("Could not export", written.error());
        return;
    }
    browser_.reset();
    notice_ = Notice{Notice::Kind::done, "Exported", {action.path.string()}};
}

void Workspace::handle(const ShowChannel& action) {
    if (action.index < document_.channels.size()) {
        document_.channels[action.index].visible = action.visible;
        follow_edit();
    }
}

void Workspace::handle(const Undo& /*action*/) {
    edits_.undo(document_, selection_);
    motion_.reset();
    follow_edit();
}

void Workspace::handle(const Redo& /*action*/) {
    edits_.redo(document_, selection_);
    motion_.reset();
    follow_edit();
}

void Workspace::handle(const Browse& action) {
    notice_.reset();
    browser_ = list_folder(action.purpose, action.folder.empty() ? folder_ : action.folder);
    folder_ = browser_->folder;
}

} // namespace hexscope::workspace
