#pragma once

#include <any>
#include <functional>
#include <map>
#include <typeindex>

namespace hexscope::app {

/// A request to change the state: any struct that some part of the workspace, or some feature, handles.
class Action {
public:
    template <typename Request>
    requires std::is_aggregate_v<Request> Action(Request request) : request_(std::move(request)) {}

    [[nodiscard]] std::type_index type() const { return request_.type(); }

    /// Null if it is of another kind.
    template <typename Request>
    [[nodiscard]] Request* get_if() {
        return std::any_cast<Request>(&request_);
    }
    template <typename Request>
    [[nodiscard]] const Request* get_if() const {
        return std::any_cast<Request>(&request_);
    }

private:
    std::any request_;
};

/// Who handles each kind of action. Several may, in the order that they were added.
class ActionRoutes {
public:
    /// Sends each of these requests to `handler.apply`.
    template <typename... Requests, typename Handler>
    void add(Handler& handler) {
        (add(typeid(Requests),
             [&handler](const Action& action) { handler.apply(*action.get_if<Requests>()); }),
         ...);
    }

    /// Requires that it has a handler.
    void dispatch(const Action& action) const;

private:
    void add(std::type_index type, std::function<void(const Action&)> handle);

    std::multimap<std::type_index, std::function<void(const Action&)>> routes_;
};

class Workspace;

/// State that belongs to a workspace, and reaches the rest of it.
class WorkspacePart {
public:
    explicit WorkspacePart(Workspace& owner) : owner_(&owner) {}
    WorkspacePart(const WorkspacePart&) = delete;
    WorkspacePart& operator=(const WorkspacePart&) = delete;
    virtual ~WorkspacePart() = default;

protected:
    [[nodiscard]] Workspace& workspace() { return *owner_; }
    [[nodiscard]] const Workspace& workspace() const { return *owner_; }
    [[nodiscard]] ActionRoutes& routes();

private:
    Workspace* owner_;
};

} // namespace hexscope::app
