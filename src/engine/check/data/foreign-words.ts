import { wordList } from "../word-list.ts";

/** Common words of other languages in Latin script, without accents, that are not also common in English. */
export const FOREIGN_WORDS = wordList(`
  el la los las un una unos del al de en que como por para con sin es esta este esto estas tu tus su sus mi mis se lo le
  y pero muy mas cuando donde porque nunca nadie todo todos hace hacer tiene tienes puedes cada te ya
  hola comida receta recetas dinero ahorrar aprender consejos trucos errores saludable finanzas personales ejercicios
  negocio negocios vida cocina viajar viajes trabajo mejor mejores facil faciles rapido perros gatos ninos cuidado peso
  bajar perder ganar rutina principiantes programar invertir vender comprar salud piel cabello dormir
  dicas receita receitas dinheiro saudavel treino emagrecer viagem trabalho melhor iniciantes financas pessoais
  recette recettes astuces conseils argent apprendre maison erreurs sante debutants maigrir
  tipps rezept rezepte geld sparen lernen fehler gesund gesunde abnehmen anfanger kochen
  ricetta ricette consigli soldi risparmiare imparare errori dimagrire
  o os um uma da das dos na nas nos em nao voce seu sua meu minha com mais muito isso sao fazer pelo pela ao
  les une des du et est dans pas vous votre vos ton ta tes je j'ai c'est qui ce cette ces sur avec au aux ne il elle nous
  notre leur pourquoi sont mon ma mes tout faire
  der die das dem ein eine einen einem und ist nicht ich dein deine sie wir mit fur von zu auf im wie warum weil wenn
  dich dir sich auch sind wird beim oder aber mein meine
  gli di che non sono della delle dei nel nella perche tuo tua questo questa piu e
  dagen maken zonder het een van niet jij jouw ik dat zijn voor waarom hoe naar ook deze wat
  och att det inte ar som pa varfor og ikke er jeg til hvordan
  nie sie jak jest czy dlaczego twoj w z
  eu sem sulla sul cosa quando ecco ohne hvorfor blir koska
  ve bir bu icin nasil neden degil
  yang dan untuk tidak ini itu dengan kamu cara kenapa anda dari
  ang ng mga sa ako hai ka ki ke kya nahi kaise mein aap cua khong va nhung
  aprende viendo entrenamiento compra menos vive casa ninguem aprenda sozinho comer coisas cosas
  moins etudiants travailler gagner arrete personne jamais trop chez quand
  kostet macht mehr besser niemand kein keine euch wer
  cucina veloci meglio nessuno ogni lavoro allenamento smetti
  slapen beter geen goedkoop varje pengar penger pieniadze
  anak belajar jangan resep hemat karo karna nahin yeh`);
