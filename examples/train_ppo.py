"""Train an agent against a bot with masked PPO, then measure it.

pip install '.[learn]' sb3-contrib
python examples/train_ppo.py
"""

import argparse
import time

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from apnap.sim import load_decks
from apnap.sim.learning import BITS, COLUMNS, GymEnv

WIDTH, ACTIONS = 32, 64
CATEGORIES = {"step": 16, "kind": 16, "active": 8, "zone": 10, "controller": 8, "action": 16}
POINTERS = ("source", "attached_to", "aimed_at", "subject", "target")


class Rows(nn.Module):
    """One vector for each row of a table."""

    def __init__(self, table: str, space: dict, cards: int) -> None:
        super().__init__()
        self.columns, self.sizes = COLUMNS[table], CATEGORIES | {"card": cards}
        self.layer = nn.Linear(self.features(torch.zeros(space[table].shape)).shape[-1], WIDTH)

    def features(self, rows: torch.Tensor) -> torch.Tensor:
        parts = []
        for name, column in zip(self.columns, rows.long().unsqueeze(-1).unbind(-2), strict=True):
            if name in self.sizes:
                parts.append(column == torch.arange(self.sizes[name]))
            elif name in BITS:
                parts.append(column >> torch.arange(len(BITS[name])) & 1)
            elif name not in (*POINTERS, "topic", "label"):
                parts.append(torch.asinh(column / 2) / 2)
        return torch.cat(parts, -1)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.layer(self.features(rows)).relu()


class Scorer(BaseFeaturesExtractor):
    """Scores each choice from what it points at, so the order of the choices does not matter."""

    def __init__(self, space: dict, cards: int) -> None:
        super().__init__(space, ACTIONS + 1)
        self.rows = nn.ModuleDict({table: Rows(table, space, cards) for table in COLUMNS})
        self.state = nn.Sequential(nn.Linear(6 * WIDTH, 2 * WIDTH), nn.ReLU())
        self.score = nn.Sequential(nn.Linear(5 * WIDTH, 64), nn.ReLU(), nn.Linear(64, 1))
        self.rest = nn.Linear(2 * WIDTH, 3)

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        def column(table: str, name: str) -> torch.Tensor:
            return seen[table][..., COLUMNS[table].index(name), None]

        for table in ("objects", "choices"):  # rows that no sample fills are a waste of time
            seen[table] = seen[table][:, : max(1, int(seen[table].any(-1).any(0).sum()))]
        game, players, objects, choices = (self.rows[table](seen[table]) for table in COLUMNS)
        things = torch.cat([torch.zeros_like(players[:, :1]), players, objects], 1)

        def at(table: str, name: str) -> torch.Tensor:
            return things.take_along_dim(column(table, name).long().view(len(things), -1, 1), 1)

        in_play = (column("objects", "zone") == 3) * column("objects", "count") * objects / 5
        sides = [(in_play * (column("objects", "controller") == n)).sum(1) for n in (1, 2)]
        parts = [game, at("game", "source")[:, 0], players[:, 0], players[:, 1], *sides]
        state = self.state(torch.cat(parts, -1))
        shared = state[:, None].expand(-1, choices.shape[1], -1)
        pairs = torch.cat([choices, at("choices", "subject"), at("choices", "target"), shared], -1)
        scores = nn.functional.pad(self.score(pairs)[..., 0], (0, ACTIONS - 2 - choices.shape[1]))
        done, next_page, value = self.rest(state).split(1, -1)
        return torch.cat([done, scores, next_page, value], -1)


class Policy(MaskableMultiInputActorCriticPolicy):
    """The scorer's outputs are the logits and the value, as they stand."""

    def _build(self, schedule) -> None:
        super()._build(schedule)
        self.action_net = nn.ConstantPad1d((0, -1), 0)
        self.value_net = nn.ConstantPad1d((-ACTIONS, 0), 0)


def win_rate(model: MaskablePPO, env: GymEnv, games: int) -> float:
    wins = 0
    for game in range(games):
        (seen, _), over = env.reset(seed=10**6 + game), False
        while not over:
            action, _ = model.predict(seen, action_masks=env.action_masks(), deterministic=True)
            seen, reward, ended, cut_short, _ = env.step(int(action))
            over = ended or cut_short
        wins += reward > 0
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decks", nargs=2, default=["bench", "bench"], metavar="DECK")
    parser.add_argument("--opponent", default="random")
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--games", type=int, default=400, help="to measure the agent on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", default="agent.zip")
    args = parser.parse_args()
    torch.set_num_threads(1)
    decks = load_decks(args.decks)
    names = sorted({face.name for deck in decks for card in deck.main for face in card.faces})
    options = {"decks": decks, "opponent": args.opponent, "vocabulary": names}
    model = MaskablePPO(
        Policy,
        make_vec_env(GymEnv, 16, args.seed, env_kwargs=options),
        learning_rate=1e-3,
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        gamma=0.995,
        seed=args.seed,
        verbose=1,
        policy_kwargs={
            "features_extractor_class": Scorer,
            "features_extractor_kwargs": {"cards": len(names) + 2},
            "net_arch": [],
            "ortho_init": False,
        },
    )
    model.learn(args.steps)
    model.save(args.save)
    print(f"Trained for {time.process_time() / 60:.1f} CPU-minutes, and saved as {args.save}.")
    rate = win_rate(model, GymEnv(**options), args.games)
    print(f"It beats {args.opponent} in {rate:.1%} of {args.games} games.")


if __name__ == "__main__":
    main()
