"""Environments for PettingZoo and Gymnasium. They need the extra `learn`."""

try:
    import gymnasium

    from apnap.sim.learning.against_bots import GymEnv
    from apnap.sim.learning.compact import BITS, COLUMNS
    from apnap.sim.learning.environment import MagicEnv, env
    from apnap.sim.learning.ids import card_id, word_id
except ModuleNotFoundError as error:
    error.add_note("The learning environment needs: pip install 'apnap[learn]'")
    raise

gymnasium.register("apnap/Magic-v0", "apnap.sim.learning:GymEnv")

__all__ = ["BITS", "COLUMNS", "GymEnv", "MagicEnv", "card_id", "env", "word_id"]
