//! The routes that tell how the server is doing: its health, and its player count.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::{get, post};
use graphe_levels::GameKind;
use hyper::StatusCode;
use serde_json::json;

use super::problem::{Problem, json_response};
use crate::players::Players;
use crate::rooms::Lobby;
use crate::store::{Failure, Store};

/// The route that answers 200 while the server and its database work.
pub const HEALTH_PATH: &str = "/api/health";

pub async fn health(State(store): State<Option<Store<Lobby>>>) -> Result<Response, Problem> {
    if let Some(store) = store {
        store.check_health().await.map_err(Problem::Storage)?;
    }
    Ok(json_response(StatusCode::OK, &json!({ "status": "ok" })))
}

pub fn player_routes(players: Arc<Players>) -> Router {
    Router::new()
        .route("/players", get(|players| count(players, None)))
        .route("/players/a", post(|players| count(players, Some(GameKind::Pebble))))
        .route("/players/b", post(|players| count(players, Some(GameKind::Untangle))))
        .with_state(players)
}

/// The counts, after adding a player to the game that `started`.
async fn count(
    State(players): State<Arc<Players>>,
    started: Option<GameKind>,
) -> Result<String, Problem> {
    // In a task of its own, so that a client who hangs up takes no unsaved player away.
    let counted = tokio::spawn(async move { players.count(started).await }).await;
    let [a, b] = counted.map_err(|_| Problem::Storage(Failure::interrupted()))?;
    Ok(format!("{a} {b}"))
}
